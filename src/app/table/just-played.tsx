import type { JSX } from "preact";
import { aloudStep, readOut } from "../../narrate/aloud/index.ts";
import type { AtTable } from "../../table/play.ts";
import { logVoice } from "../log/aloud.ts";

/** The words to read out for the last move. A change to the scenario since then does not take them away. */
export function JustPlayed({ scenario }: { scenario: AtTable }): JSX.Element | null {
  if (logVoice.value !== "aloud") return null;
  const { game } = scenario;
  const first = game.steps.findLastIndex(({ cause }) => cause === "move" || cause === "start");
  const lines = readOut(game.steps.slice(first).flatMap((_, i) => aloudStep(scenario, game, first + i)));
  if (lines.length === 0) return null;
  return (
    <section class="just-played" aria-label="Just played">
      <h2>Just played</h2>
      {lines.map(({ text }, i) => (
        <p key={`${i} ${text}`}>{text}</p>
      ))}
    </section>
  );
}
