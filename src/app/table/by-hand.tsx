import type { JSX } from "preact";
import { BURIED, CLIMBING, ON_FIRE, PRONE, STABLE, WOUNDED } from "../../engine/creatures/condition-ids.ts";
import { hasRule } from "../../engine/creatures/conditions.ts";
import { stateWords } from "../../narrate/words.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Choice } from "../controls/controls.tsx";
import { Entry } from "../controls/entry.tsx";
import { playback } from "../current.ts";
import { hpMove } from "./hp.ts";
import { actingId, makeMove, poseToChange } from "./moves.ts";

/** Hit points, place and conditions of one creature, to be set by hand. */
export function ByHand({ scenario }: { scenario: Scenario }): JSX.Element {
  const { selected } = playback();
  const on = scenario.creatures.find(({ id }) => id === selected.value)?.id ?? actingId.value ?? "";
  const now = poseToChange.value?.creatures[scenario.creatures.findIndex(({ id }) => id === on)];
  const { settings } = scenario.book;
  const known = [
    PRONE,
    ON_FIRE,
    CLIMBING,
    BURIED,
    WOUNDED,
    ...Object.keys({ ...settings.moves, ...settings.conditions }),
  ];
  const ends = now?.conditions.filter(({ id }) => now.status === "up" || (id !== PRONE && id !== STABLE)) ?? [];
  return (
    <section class="form hands" aria-label="By hand">
      <Choice
        label="Creature"
        value={now ? on : ""}
        options={[
          ["", "pick one, or click its token"],
          ...scenario.creatures.map(({ id, name }) => [id, name] as const),
        ]}
        onPick={(id) => {
          selected.value = id || undefined;
        }}
      />
      {now && now.status !== "absent" && (
        <div key={on} class="form">
          <Entry
            label="Hit points"
            value={now.hp < 0 ? `=${now.hp}` : now.hp}
            selects
            onSet={(typed = "") => makeMove(hpMove(on, typed, now.hp))}
          />
          <p class="note">
            Type -7 for damage, -7 fire to name its type, -7! for a critical hit, +4 for healing, or a number to set
            them.
          </p>
          <Entry label="At" value={now.at.join(", ")} selects onSet={(to) => makeMove({ do: "move", on, to })} />
          <Entry
            key={now.conditions.length}
            label="Add a condition"
            value=""
            placeholder="such as prone"
            suggestions={[...new Set(known)].filter((id) => hasRule(settings, id))}
            onSet={(condition) => condition === undefined || makeMove({ do: "add", on, condition })}
          />
          <div class="row">
            {ends.map((condition) => (
              <button
                key={condition.id}
                type="button"
                class="worded"
                onClick={() => makeMove({ do: "end", on, condition: condition.id })}
              >
                End {stateWords(condition, settings)}
              </button>
            ))}
          </div>
        </div>
      )}
    </section>
  );
}
