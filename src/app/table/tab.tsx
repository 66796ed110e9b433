import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pitTrapping } from "../../engine/actions/leave-pit.ts";
import { PRONE } from "../../engine/creatures/condition-ids.ts";
import { has } from "../../engine/creatures/conditions.ts";
import { rollsIn } from "../../engine/rolls/names.ts";
import { Grid } from "../../grid/grid.ts";
import { distanceWords } from "../../narrate/distances.ts";
import { lastStep, placeOf } from "../../scenario/game/game.ts";
import { capital } from "../../scenario/words.ts";
import { actorAt } from "../../table/actor.ts";
import { willFollow } from "../../table/moves.ts";
import { type AtTable, canTakeBack } from "../../table/play.ts";
import { cellsLeft } from "../../table/walks.ts";
import { ruler } from "../board/measuring.ts";
import { Tick } from "../controls/tick-field.tsx";
import { encounter, table } from "../current.ts";
import { isHiding } from "../edit/tools/hide-tool.tsx";
import { RollsForChat } from "../export/rolls.tsx";
import { openPlayersWindow } from "../players/messages.ts";
import { ByHand } from "./by-hand.tsx";
import { Coming } from "./coming.tsx";
import { actingId } from "./moves.ts";
import { Offers } from "./offers.tsx";
import { DescentChoice, OtherWaysToMove, Recoveries, TurnOrder } from "./turn.tsx";
import "./table.css";

/** A button that asks before it does something drastic. */
function ConfirmButton({ label, question, onYes }: { label: string; question: string; onYes(): void }): JSX.Element {
  const isAsking = useSignal(false);
  const toggle = (): void => {
    isAsking.value = !isAsking.value;
  };
  if (!isAsking.value)
    return (
      <button type="button" class="worded" onClick={toggle}>
        {label}
      </button>
    );
  return (
    <div class="row" role="alert">
      <p>{question}</p>
      <button type="button" class="worded" onClick={onYes}>
        Yes, {label.toLowerCase()}
      </button>
      <button type="button" class="worded" onClick={toggle}>
        Keep the game
      </button>
    </div>
  );
}

function Start(): JSX.Element {
  const { game } = encounter().content.value;
  const question = game && `The game is in round ${placeOf(game).round}, and would be dropped.`;
  return (
    <>
      <p>
        At the table the players decide, and Stormgrid keeps the books. You move the tokens, and accept each roll or
        type what the real dice showed. What has been played stays as it was, whatever you change later.
      </p>
      <button type="button" class="primary worded" onClick={() => (game ? table().resume() : table().start())}>
        {game ? "Go on with the game" : "Run it at the table"}
      </button>
      {question && <ConfirmButton label="Start it again" question={question} onYes={() => table().start()} />}
      {question && <ConfirmButton label="End the game" question={question} onYes={() => table().end()} />}
    </>
  );
}

function headline(scenario: AtTable): string {
  const { world } = lastStep(scenario.game);
  const { round } = placeOf(scenario.game);
  if (!world.inRound) return `Round ${round} is about to begin.`;
  const name = scenario.creatures.find(({ id }) => id === world.acting?.id)?.name;
  if (!name) return `Round ${round}`;
  if (!actingId.value) return `Round ${round}: ${name}'s turn is used up.`;
  const actor = actorAt(scenario);
  if (actor && pitTrapping(actor.sim, actor.creature)) return `Round ${round}: ${name}'s turn, in a pit.`;
  if (actor && has(actor.state, PRONE)) return `Round ${round}: ${name}'s turn, lying prone.`;
  const left = cellsLeft(scenario);
  const distance = distanceWords(scenario.book, new Grid(scenario.map.layout), left);
  const move = left > 0 ? `Drag the token up to ${distance}.` : "No movement is left.";
  return `Round ${round}: ${name}'s turn. ${move}${willFollow(world) ? " Left alone, it follows its escort." : ""}`;
}

function Next({ scenario }: { scenario: AtTable }): JSX.Element {
  const preview = table().preview.value;
  const shown = typeof preview === "object" ? preview : undefined;
  const hasRolls = shown !== undefined && rollsIn(shown.steps.map(({ events }) => events)).length > 0;
  const after = shown?.steps.at(-1)?.world.acting?.id;
  const next = scenario.creatures.find(({ id }) => id === after)?.name;
  const title = shown?.pending
    ? "That needs dice"
    : next
      ? `Next, up to ${next}'s turn`
      : "Next, to the end of the round";
  return (
    <section class="form" aria-label="Next">
      <div class="row onward">
        <button
          id="accept"
          type="button"
          class="primary worded"
          title="N"
          disabled={!shown}
          onClick={() => table().accept()}
        >
          {hasRolls ? "Accept and play it" : next ? "Next turn" : "Next round"}
        </button>
        <button
          type="button"
          class="worded"
          title="B"
          disabled={!canTakeBack(scenario.game)}
          onClick={() => table().takeBack()}
        >
          {shown?.pending ? "Cancel the move" : "Take back"}
        </button>
      </div>
      {actingId.value && !shown?.pending && <Offers scenario={scenario} />}
      {actingId.value && !shown?.pending && <DescentChoice scenario={scenario} />}
      <h2>{title}</h2>
      {shown ? <Coming scenario={scenario} preview={shown} /> : <p class="warning">{String(preview)}</p>}
      {hasRolls && <p class="note">Only you see this. Type what real dice showed, without bonuses.</p>}
    </section>
  );
}

/** Hiding is switched off when the tab closes, so that a later drag never hides a place by surprise. */
function HideButton(): JSX.Element {
  const set = (isOn: boolean): void => {
    isHiding.value = isOn;
    if (isOn) ruler.value = undefined;
  };
  useEffect(() => () => set(false), []);
  return (
    <button type="button" class="worded" aria-pressed={isHiding.value} onClick={() => set(!isHiding.value)}>
      Hide or show places
    </button>
  );
}

function Playing({ scenario }: { scenario: AtTable }): JSX.Element {
  const { game, creatures } = scenario;
  const { world } = lastStep(game);
  const teams = [...new Set(creatures.filter(({ tactic }) => tactic !== "still").map(({ team = "" }) => team))];
  return (
    <>
      <p class="headline" aria-live="polite">
        {headline(scenario)}
      </p>
      <TurnOrder scenario={scenario} world={world} />
      {actingId.value && !game.pending && <Recoveries scenario={scenario} world={world} />}
      <Next scenario={scenario} />
      {actingId.value && <OtherWaysToMove scenario={scenario} world={world} />}
      <RollsForChat />
      <ByHand scenario={scenario} />
      <section aria-label="Sides">
        {teams.map((team) => (
          <Tick
            key={team}
            label={team ? `${capital(team)}: plays itself` : "Those with no team play themselves"}
            checked={game.selfPlaying.includes(team)}
            onSet={(on) => table().setSelfPlaying(team, on)}
          />
        ))}
      </section>
      <p class="note">
        Keys: N plays on, B takes back, A goes to the actions, R to the rolls, and D to hit points. Edit changes the
        game from now on, and Odds starts from here.
      </p>
      <div class="row">
        <button type="button" class="worded" onClick={openPlayersWindow}>
          Open the players' window
        </button>
        <HideButton />
        <button type="button" class="worded" onClick={() => table().leave()}>
          Leave the table
        </button>
      </div>
    </>
  );
}

export function TableTab(): JSX.Element {
  const scenario = table().scenario.value;
  const pane = useRef<HTMLDivElement>(null);
  const world = scenario && lastStep(scenario.game).world;
  // A new turn starts at the top, where the words to read aloud are.
  useEffect(() => void pane.current?.scrollTo(0, 0), [world?.round, world?.acting?.id]);
  return (
    <div ref={pane} class="scroller pane">
      {scenario ? <Playing scenario={scenario} /> : <Start />}
    </div>
  );
}
