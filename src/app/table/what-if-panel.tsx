import type { JSX } from "preact";
import { labelledRolls } from "../../table/labels.ts";
import { Entry } from "../controls/entry.tsx";
import { encounter, playback, table } from "../current.ts";
import type { Fight } from "../encounter/fight.ts";
import { eventsOfLine } from "../log/aloud.ts";
import { ByHand } from "./by-hand.tsx";
import { pinRoll } from "./what-if.ts";

export function WhatIf({ fight }: { fight: Fight }): JSX.Element {
  const { timeline } = fight;
  const { scenario } = timeline.layout;
  const index = playback().line.value;
  const current = timeline.lines[index];
  const rolls = labelledRolls(scenario, eventsOfLine(fight, index), timeline.rounds[current?.round]?.events);
  return (
    <div class="pane">
      <p class="note">
        {rolls.length > 0
          ? "Change a roll of this line, drag a token, or click a door."
          : "Click a line with a roll to change it. Or drag a token, or click a door."}
        {scenario.whatIf === false && " That starts a new branch in place of the old one."}
      </p>
      <div class="rolls">
        {rolls.map(({ roll, label }) => (
          <div key={[current.round, roll.name, roll.by, roll.on, roll.nth].join()} class={roll.pinned ? "typed" : ""}>
            <Entry
              label={label}
              value={roll.shown}
              onSet={(value) => pinRoll(encounter(), current.round, roll, value)}
            />
          </div>
        ))}
      </div>
      <ByHand scenario={scenario} />
    </div>
  );
}

export function BranchBanner(): JSX.Element | null {
  const { fight, view } = encounter();
  const whatIf = fight.value?.timeline.layout.scenario.whatIf;
  if (whatIf === undefined || table().scenario.value || view.value) return null;
  return (
    <div class="banner">
      <p>{whatIf ? "This is a what-if branch." : "This is the original. It has a what-if branch."}</p>
      <button
        type="button"
        class="worded"
        onClick={() => encounter().edit((file) => file.set(["whatIf", "active"], whatIf ? false : undefined))}
      >
        {whatIf ? "Show the original" : "Show the branch"}
      </button>
      <button type="button" class="worded" onClick={() => encounter().edit((file) => file.set(["whatIf"], undefined))}>
        Drop the branch
      </button>
    </div>
  );
}
