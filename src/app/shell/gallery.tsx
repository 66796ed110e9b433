import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { houseRules } from "../../narrate/briefing/briefing.ts";
import { gameName } from "../../rules/game-names.ts";
import { loadScenario } from "../../scenario/load.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { thumbnail } from "../../view/thumbnail.ts";
import { Dialog } from "../controls/dialog.tsx";
import type { Source } from "../encounter/source.ts";
import { openSource } from "../opening.ts";
import { SHIPPED } from "../shipped.ts";

/** Each card is made once, and they take turns at it so that the dialog opens at once. */
const cards = new Map(
  SHIPPED.map((source) => [source, signal<{ scenario: Scenario; picture: HTMLCanvasElement } | undefined>(undefined)]),
);

function makeNextCard(): void {
  const [source, card] = [...cards].find(([, { value }]) => !value) ?? [];
  if (!source || !card) return;
  const scenario = loadScenario(source.text, source);
  card.value = { scenario, picture: thumbnail(scenario, 560, 340) };
  setTimeout(makeNextCard);
}

function Card({ source, onPick }: { source: Source; onPick(): void }): JSX.Element {
  const card = cards.get(source)?.value;
  if (!card) return <span class="card" />;
  const { scenario, picture } = card;
  const changed = houseRules(scenario);
  const dangers = new Set([...scenario.hazards, ...scenario.weather].map(({ rules }) => rules.name));
  return (
    <button type="button" class="card" onClick={onPick}>
      <span class="picture" ref={(holder) => holder?.replaceChildren(picture)} />
      <strong>{scenario.name}</strong>
      <span class="description">{scenario.description}</span>
      <span class="chips">
        {[gameName(scenario.book.id), ...dangers].map((fact) => (
          <span key={fact} class="chip">
            {fact}
          </span>
        ))}
        <span class={changed.length > 0 ? "chip house" : "chip as-written"} title={changed.join(" ")}>
          {changed.length > 0 ? "House rules" : "Rules as written"}
        </span>
      </span>
    </button>
  );
}

export function Gallery({ onClose }: { onClose(): void }): JSX.Element {
  useEffect(makeNextCard, []);
  return (
    <Dialog title="Pick a fight" wide onClose={onClose}>
      <div class="cards">
        {SHIPPED.map((source) => (
          <Card
            key={source.file}
            source={source}
            onPick={() => {
              void openSource(source, { kept: false, plays: true });
              onClose();
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}
