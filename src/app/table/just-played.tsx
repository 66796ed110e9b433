import type { JSX } from "preact";
import { fight } from "../current.ts";
import { logVoice } from "../log/aloud.ts";
import { lastMoveAloud } from "../log/last-move.ts";

/** The words to read out for the last move. */
export function JustPlayed(): JSX.Element | null {
  const lines = fight.value && logVoice.value === "aloud" ? lastMoveAloud(fight.value) : [];
  if (lines.length === 0) return null;
  return (
    <section class="just-played" aria-label="Just played">
      <h2>Just played</h2>
      {lines.map((text, i) => (
        <p key={`${i} ${text}`}>{text}</p>
      ))}
    </section>
  );
}
