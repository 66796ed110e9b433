import type { JSX } from "preact";
import { Voice } from "../../narrate/voice.ts";
import { turnOrder } from "../../scenario/compile.ts";
import { canUndo, edit, undo } from "../encounter.ts";
import { type Fight, progress } from "../fight.ts";
import { seek } from "../playback.ts";
import { acceptTurn, acting, rollsBetween, type Turn } from "./changes.ts";
import { Hands, Rolls } from "./controls.tsx";
import { openPlayersWindow } from "./players.ts";

const toNow = { onShown: (): void => seek(Infinity) };

function Start({ fight }: { fight: Fight }): JSX.Element {
  const paused = Object.keys(fight.timeline.layout.scenario.source).some((key) => key.toLowerCase() === "table");
  return (
    <>
      <p>
        At the table the players decide, and Stormgrid keeps the books. It goes a turn at a time. You move the tokens,
        and accept each roll or type what the real dice showed.
      </p>
      {paused && (
        <button
          type="button"
          class="primary worded"
          onClick={() => edit((file) => file.set(["table", "active"], undefined), toNow)}
        >
          Go on with the game
        </button>
      )}
      <button
        type="button"
        class={paused ? "worded" : "primary worded"}
        onClick={() => edit((file) => file.set(["table"], { round: 1, turn: 0 }), toNow)}
      >
        {paused ? "Start it again" : "Run it at the table"}
      </button>
    </>
  );
}

function Playing({ fight: { timeline }, at: { round, turn } }: { fight: Fight; at: Turn }): JSX.Element {
  const { scenario } = timeline.layout;
  const voice = new Voice(scenario);
  const order = turnOrder(scenario);
  const isCreature = (id: string): boolean => scenario.creatures.some((one) => one.id === id);
  const nameOf = (id: string): string => (isCreature(id) ? voice.creature(id).name : voice.cause(id));
  const stops = timeline.rounds[round]?.stops ?? [];
  const [from = Infinity, to] = [stops[turn], stops[turn + 1]];
  const rolls = rollsBetween(timeline, round, from, to);
  const lines = timeline.lines.filter(
    (line) => line.round === round && line.event >= from && line.event < (to ?? Infinity),
  );
  return (
    <>
      <p class="headline">
        Round {round}
        {acting.value && `: ${acting.value.name} can act. Drag the token to walk there.`}
      </p>
      <section class="form" aria-label="Next">
        <h2>Next: {turn < order.length ? `${nameOf(order[turn])}'s turn` : "the end of the round"}</h2>
        <Rolls scenario={scenario} round={round} rolls={rolls} />
        {lines.map((line) => (
          <p key={line} class="note">
            {line.text}
          </p>
        ))}
        {rolls.length > 0 && <p class="note">Only you see this. Type over a roll to use the real dice.</p>}
        <div class="row onward">
          <button type="button" class="primary worded" onClick={() => progress.peek() === undefined && acceptTurn()}>
            {rolls.length > 0 ? "Accept and play it" : turn < order.length ? "Next turn" : "Next round"}
          </button>
          <button type="button" class="worded" disabled={!canUndo.value} onClick={undo}>
            Take back
          </button>
        </div>
      </section>
      <Hands scenario={scenario} />
      <button type="button" class="worded" onClick={openPlayersWindow}>
        Open the players' window
      </button>
      <p class="note">It shows the map without your numbers or anything still to come.</p>
      <button type="button" class="worded" onClick={() => edit((file) => file.set(["table", "active"], false))}>
        Leave the table
      </button>
    </>
  );
}

export function TableTab({ fight }: { fight: Fight }): JSX.Element {
  const { table } = fight.timeline.layout.scenario;
  return <div class="scroller pane">{table ? <Playing fight={fight} at={table} /> : <Start fight={fight} />}</div>;
}
