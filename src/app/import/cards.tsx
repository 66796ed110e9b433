import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { someOf } from "../../importers/account.ts";
import { bonusWords } from "../../narrate/numbers.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { term } from "../../scenario/words.ts";
import { attackWords, healWords, multiattackWords, typicalMark } from "../cards/sheet-words.ts";
import { encounter, playback } from "../current.ts";
import { removePiece } from "../edit/changes/removing.ts";
import { DoubtMark } from "../edit/forms/doubt-notes.tsx";
import { editPage, tab } from "../mode.ts";
import { CardFields, type CardProps, isDoubted } from "./card-fields.tsx";
import { alikeIn } from "./groups.ts";
import { PictureField } from "./picture-field.tsx";
import { endReview } from "./report.ts";

/** Its numbers as a stat block's lines. A skill is among them only if it is in doubt. */
function Numbers({ scenario, indexes }: CardProps): JSX.Element {
  const sheet = scenario.creatures[indexes[0]];
  const { settings } = scenario.book;
  const many = multiattackWords(settings, sheet);
  const basics = [
    ["hp", `${sheet.hp} hp${typicalMark(sheet, "hp")}`],
    ...Object.entries(sheet.defenses).map(([key, value]) => [key, `${term(key)} ${value}${typicalMark(sheet, key)}`]),
    ["speed", `${sheet.flying ? "flies" : "speed"} ${sheet.speed}`],
    ["size", sheet.size],
    ...Object.entries(sheet.skills).flatMap(([key, value]) =>
      isDoubted(sheet, key) ? [[key, `${term(key)} ${bonusWords(settings, value)}`]] : [],
    ),
    ...(many ? [["multiattack", many]] : []),
  ];
  const abilities = [
    ...sheet.attacks.map((one) => [
      one.name,
      `${one.name}${typicalMark(sheet, "attacks")}: ${attackWords(scenario, one)}`,
    ]),
    ...(sheet.heals ?? []).map((one) => [one.name, `${one.name}: ${healWords(scenario, one)}`]),
  ];
  const marked = ([key, words]: string[], i: number): JSX.Element => (
    <span key={i} class={isDoubted(sheet, key) ? "doubted" : undefined}>
      {isDoubted(sheet, key) && <DoubtMark />}
      {words}{" "}
    </span>
  );
  return (
    <>
      <small class="basics">{basics.map(marked)}</small>
      <small class="abilities">{abilities.map(marked)}</small>
    </>
  );
}

function remove(ids: readonly string[]): void {
  const group = `remove ${ids}`;
  for (const id of ids) encounter().edit((file, scenario) => removePiece(file, scenario, id), { group });
}

function openForm(id: string): void {
  endReview();
  [tab.value, editPage.value, playback().selected.value] = ["Edit", "Map", id];
}

function Card({ scenario, indexes, startsOpen }: CardProps & { startsOpen: boolean }): JSX.Element {
  const sheets = indexes.map((index) => scenario.creatures[index]);
  const [{ doubts, picture }, ids] = [sheets[0], sheets.map(({ id }) => id)];
  const names = [...new Set(sheets.map(({ name }) => name))];
  const isOpen = useSignal(startsOpen);
  return (
    <details
      class="creature-card"
      open={isOpen.value}
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>
        <span class="card-title">
          {picture && <img class="portrait" src={picture} alt="" />}
          <strong>
            {someOf(names, 2)}
            {names.length < ids.length && ` ×${ids.length}`}
          </strong>
          {doubts.length > 0 && <span class="to-check">{doubts.length} to check</span>}
        </span>
        <Numbers scenario={scenario} indexes={indexes} />
      </summary>
      {isOpen.value && (
        <div class="form">
          <CardFields scenario={scenario} indexes={indexes} />
          <PictureField ids={ids} picture={picture} />
          <div class="card-links">
            <button type="button" class="link" onClick={() => openForm(ids[0])}>
              Open {ids.length > 1 ? "the first one's" : "its"} whole form
            </button>
            <button type="button" class="link" onClick={() => remove(ids)}>
              {ids.length > 1 ? `Remove all ${ids.length}` : "Remove it"}
            </button>
          </div>
        </div>
      )}
    </details>
  );
}

/** A card for each of these creatures, or for each that are alike. Those in doubt come first, and stay there. */
export function Cards({ scenario, ids }: { scenario: Scenario; ids: readonly string[] }): JSX.Element {
  const doubted = useMemo(
    () => new Set(scenario.creatures.flatMap(({ id, doubts }) => (doubts.length > 0 ? [id] : []))),
    [],
  );
  const idOf = ([index]: readonly number[]): string => scenario.creatures[index].id;
  const groups = useMemo(
    () => alikeIn(scenario, ids).sort((a, b) => Number(doubted.has(idOf(b))) - Number(doubted.has(idOf(a)))),
    [scenario, ids],
  );
  return (
    <>
      {groups.map((indexes, i) => (
        <Card
          key={idOf(indexes)}
          scenario={scenario}
          indexes={indexes}
          startsOpen={i === 0 && doubted.has(idOf(indexes))}
        />
      ))}
    </>
  );
}
