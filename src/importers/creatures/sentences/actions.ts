import { toNumber } from "../../json.ts";
import { type Attack, type Heal, plainDice, type Statblock } from "../statblock.ts";
import { type Blow, rollIn, saveActionIn } from "./blow.ts";
import { readMultiattack } from "./multiattack.ts";
import { bareName, plain } from "./plain.ts";

/** One paragraph of a fifth-edition stat block, in the wording of 2014 or of 2024. */
export interface Entry {
  /** With any brackets that follow it: "Fire Breath (Recharge 5–6)". */
  name: string;
  /** Plain text, or Markdown's emphasis. */
  text: string;
  /** By default it is an action. Traits, reactions and legendary actions are `other`. */
  section?: "action" | "bonus" | "other";
}

export type Actions = Required<Pick<Statblock, "attacks" | "heals" | "unplayed" | "doubts">> &
  Pick<Statblock, "multiattack">;

/** No stat block has more, and each is matched against every word of a Multiattack. */
const MOST_ENTRIES = 200;

export function isMultiattack({ name, section = "action" }: Entry): boolean {
  return /^multi-? ?attack/i.test(bareName(name)) && section !== "bonus";
}

/** All of a creature's entries at once, since Multiattack names the others. Spread the result into its statblock. */
export function readActions(given: readonly Entry[]): Actions {
  const entries = given.slice(0, MOST_ENTRIES).flatMap(optionsOf);
  const actions: Actions = { attacks: [], heals: [], unplayed: [], doubts: [] };
  for (const [i, entry] of entries.entries()) {
    if (isMultiattack(entry)) continue;
    const { section = "action" } = entry;
    const [name, text] = [bareName(entry.name), plain(entry.text)];
    const limit = limitIn(entry) ?? sharedLimit(entries, i) ?? spellLimit(entry, entries);
    const blow = section === "action" ? (rollIn(text) ?? saveActionIn(text)) : undefined;
    const heal = section === "other" || blow ? undefined : healIn(text);
    if (heal) actions.heals.push({ name, ...heal, uses: limit && (limit.uses ?? 1), quick: section === "bonus" });
    else addBlow(actions, name, blow, limit);
  }
  return withMultiattack(actions, entries);
}

export function addBlow(actions: Actions, name: string, blow: Blow | undefined, limit: Limit = {}): void {
  if (blow?.attack) actions.attacks.push({ name, ...blow.attack, ...limit });
  if (blow?.atRange) actions.attacks.push({ name, ...blow.atRange, ...limit });
  if (!blow?.attack || blow.hasMore) actions.unplayed.push(blow?.attack ? `the other effects of ${name}` : name);
  if (blow?.attack?.area && /breath/i.test(name) && !limit.recharge && !limit.uses)
    actions.doubts.push({ key: name, why: "the file gives it no recharge, so it is ready in every turn" });
  const { kind, reach, range, bonus } = blow?.attack ?? {};
  if (kind === "melee" && bonus !== undefined && !reach && !range && /(?<!el)bow\b|\bsling\b/i.test(name))
    actions.doubts.push({ key: name, why: "its text gives no range, so it is played in melee" });
  actions.doubts.push(...(blow?.doubts ?? []).map((why) => ({ key: name, why })));
}

/** With what its Multiattack says, if it has one. */
export function withMultiattack(actions: Actions, entries: readonly Entry[]): Actions {
  const own = entries.filter(isMultiattack);
  if (own.length === 0) return actions;
  const rest = entries.slice(0, MOST_ENTRIES).filter((entry) => !isMultiattack(entry));
  const others = rest
    .map(({ name }) => bareName(name))
    .filter((name) => !actions.attacks.some((one) => one.name === name));
  const heads = rest.find(({ name }) => /\bheads\b/i.test(name))?.text;
  const text = own.map((entry) => entry.text.trim().replace(/\.?$/, ".")).join(" Or ");
  const { multiattack, doubts, hasMore } = readMultiattack(text, actions.attacks, others, heads);
  return {
    ...actions,
    multiattack,
    unplayed: [...(hasMore ? ["the other choices of Multiattack"] : []), ...actions.unplayed],
    doubts: [...actions.doubts, ...doubts.map((why) => ({ key: "multiattack", why }))],
  };
}

export const LISTS_OPTIONS = /\b(?:one of the following|following (?:breath|options|effects))/i;

/** "Breath Weapons" has a named paragraph for each, and they have its recharge. */
function optionsOf(entry: Entry): Entry[] {
  const text = entry.text.slice(0, 5000).replace(/[*_]/g, "");
  if (!LISTS_OPTIONS.test(text.slice(0, 200)) || isMultiattack(entry) || rollIn(plain(text.slice(0, 100))))
    return [entry];
  const [, ...parts] = text.split(
    /(?<=[.:\n])\s{0,9}(?:[-•] |\d\. )?((?:[A-Z][\w'-]+ ){1,3}[A-Z][\w'-]+)[.:] (?=[A-Z])/,
  );
  if (parts.length < 4 || parts.some((part, i) => i % 2 === 0 && /Saving Throw|Attack/.test(part))) return [entry];
  const brackets = /\(.*/s.exec(entry.name)?.[0] ?? "";
  return parts.flatMap((name, i) => (i % 2 ? [] : [{ ...entry, name: `${name} ${brackets}`, text: parts[i + 1] }]));
}

/** Where those paragraphs are entries of their own, they follow the one that has the recharge. */
function sharedLimit(entries: readonly Entry[], index: number): Limit | undefined {
  const offer = entries
    .slice(Math.max(0, index - 3), index)
    .findLast(({ text }) => text.length < 200 && LISTS_OPTIONS.test(text));
  const word = offer && /^\w+/.exec(bareName(offer.name))?.[0];
  return word && entries[index].name.includes(word) ? limitIn(offer) : undefined;
}

/** Some books print a spell as an action, with its level, and its slots in a trait. It gets its share of those. */
function spellLimit({ name }: Entry, entries: readonly Entry[]): Limit | undefined {
  const level = /\((\d)\w\w-level/i.exec(name)?.[1];
  if (!level) return undefined;
  const traits = plain(entries.find((one) => /spellcasting/i.test(one.name))?.text ?? "");
  const slots = toNumber(new RegExp(`${level}\\w\\w.level \\((\\d) slot`).exec(traits)?.[1]);
  if (slots) return { uses: Math.ceil(slots / entries.filter((one) => one.name.includes(`(${level}`)).length) };
  const before = traits.slice(0, Math.max(0, traits.indexOf(plain(bareName(name)))));
  const daily = [...before.matchAll(/at will|(\d)\/day/g)].at(-1);
  return daily?.[0] === "at will" ? undefined : { uses: toNumber(daily?.[1]) ?? 1 };
}

export type Limit = Pick<Attack, "recharge" | "uses">;

/** From the brackets after its name, which some files leave at the start of its text. */
export function limitIn({ name, text }: Entry): Limit | undefined {
  const words = plain(`${name} ${/^\W{0,5}\([^)]*\)/.exec(text)?.[0] ?? ""}`);
  const recharge = toNumber(/recharges?:? (?:on )?(?:a )?([1-6])\b/.exec(words)?.[1]);
  if (recharge) return { recharge };
  const uses = toNumber(/(\d+) ?(?:\/|per) ?(?:day|(?:short |long )?rest|night|week)/.exec(words)?.[1]);
  // Whatever else brings it back does not come within a fight.
  return uses || /\brecharges?\b/.test(words) ? { uses: uses ?? 1 } : undefined;
}

export function healIn(text: string): Pick<Heal, "amount" | "range"> | undefined {
  const match =
    /\b(?:target|creature|ally)(?: [a-z]+ly)? regains (?:(\d+) ?)?(?:\(?(\d+d\d+(?: ?\+ ?\d+)?)\)? )?(?:hit points|hp)/.exec(
      text,
    );
  const amount = match && !LASTING.test(text.slice(0, match.index)) && plainDice(match[2] ?? match[1] ?? "");
  return amount ? { amount, range: toNumber(/within (\d+) ft/.exec(text.slice(0, match.index))?.[1]) } : undefined;
}

const LASTING = /\b(?:minute|hour|if|when|consumes?|eats?|drinks?)\b/;
