import type { Change } from "../../scenario/house-rules/changes.ts";
import type { HAZARD } from "../../scenario/schema/hazards.ts";
import { count, term } from "../../scenario/words.ts";
import { listed } from "../words.ts";

// A number that differs from the ruleset's, in words that follow the name of what has it.

/** A noun for its value; what is said with a value and with none; or a sentence for each value, with `none`. */
type Wording = string | readonly [some: (value: string) => string, none: string] | Readonly<Record<string, string>>;

const flag = (on: string, off: string): Wording => ({ true: on, none: off });
const cells = (value: string): string => count(Number(value), "cell");
const items = (value: string): string[] => value.replace(/[[\]]/g, "").split(", ");
const STEERS: Record<string, string> = { wind: "with the wind", fuel: "only over fuel" };

/** "[{id: prone}, {id: blinded, rounds: 2}]" is "prone and blinded (rounds 2)". */
function conditionsWords(value: string): string {
  const all = value.replace(/^\[\{|\}\]$/g, "").split(/\}, \{(?=id: )/);
  return listed(
    all.map((one) => {
      const [, id, rest] = /^id: ([^,]*)(?:, (.*))?$/.exec(one) ?? [one, one];
      const more = rest?.replace(/(\w+): /g, (_, key) => `${spaced(key)} `).replace(/ true\b|[[\]{}]/g, "");
      return more ? `${id} (${more})` : id;
    }),
  );
}

const WORDS: Readonly<Record<string, Wording>> = {
  against: [(defense) => `attacks ${term(defense)}`, "attacks no defense"],
  ignoresWind: flag("ignores the wind's penalty", "heeds the wind's penalty"),
  upTo: [(size) => `affects nobody larger than ${size}`, "affects any size"],
  liftsUpTo: [(size) => `lifts nobody larger than ${size}`, "lifts any size"],
  downwind: flag("throws downwind", "does not throw downwind"),
  share: "damage share",
  nonlethal: flag("deals nonlethal damage", "deals lethal damage"),
  lethalAtZero: flag("turns lethal at 0 hp", "does not turn lethal at 0 hp"),
  stopsAtZero: flag("takes nobody below 0 hp", "can take a victim below 0 hp"),
  fallPer: [(n) => `deals its fall for every ${cells(n)} flown`, "deals no fall by the distance flown"],
  fallOnImpact: flag("deals its fall only on an impact", "needs no impact for a fall"),
  collisionCap: [(n) => `counts at most ${count(Number(n), "blocked cell")} in a collision`, "has no collision cap"],
  conditions: [(all) => `leaves a victim ${conditionsWords(all)}`, "gives no conditions"],
  endsTurn: flag("ends a victim's turn", "does not end a victim's turn"),
  lasts: [(n) => `lasts ${n} ${n === "1" ? "round" : "rounds"}`, "lasts to the end"],
  stopsAtWalls: flag("is stopped by walls", "passes through walls"),
  whenBlocked: {
    stay: "stays where a wall stops it",
    bounce: "bounces off walls",
    downhill: "turns downhill at a wall",
    flow: "flows round walls",
    none: "does not get round walls",
  },
  across: [(n) => `is a front ${cells(n)} wide`, "is not a front"],
  spreads: [(n) => `spreads by ${cells(n)} a turn`, "does not spread"],
  spreadLimit: [(n) => `spreads by at most ${cells(n)} in all`, "has no limit on spreading"],
  steeredBy: [(all) => `spreads ${listed(items(all).map((one) => STEERS[one] ?? one))}`, "spreads in no set direction"],
  slows: flag("slows walkers", "does not slow walkers"),
  hides: flag("blocks sight", "does not block sight"),
  blocksSight: flag("blocks sight", "does not block sight"),
  reach: [(n) => `reaches ${cells(n)} out`, "has no reach"],
  pull: [(n) => `pulls by ${cells(n)}`, "does not pull"],
  initiative: [(n) => `has initiative ${n}`, "acts before everyone"],
  warning: flag("gives a round's warning", "gives no warning"),
  height: [(n) => `is ${cells(n)} high`, "has no set height"],
  shelter: {
    cellar: "is kept off by a cellar",
    roof: "is kept off by a roof",
    nothing: "is kept off by no shelter",
    none: "is kept off by the usual shelter",
  },
  gear: [(gear) => `spares those with ${gear} gear`, "spares nobody for their gear"],
  rollsOnEntry: flag("gives a roll to one who walks in", "gives no roll to one who walks in"),
  mph: [(mph) => `blows at ${mph} mph`, "has no wind that wrecks"],
  forms: [(all) => `can become a devil of ${items(all).join(", ")}`, "becomes no other devil"],
  dodged: flag("is dodged by those it misses", "is not dodged"),
  carries: flag("carries its victims along", "carries nobody along"),
  holds: [(n) => `holds a victim for ${n} ${n === "1" ? "turn" : "turns"}`, "holds nobody for a set time"],
  escapable: flag("lets a victim break free", "lets nobody break free"),
  onlySmaller: flag("affects only creatures smaller than itself", "affects creatures as large as itself"),
  safeFor: [(n) => `spares one it misses for ${count(Number(n), "round")}`, "does not spare one it has missed"],
  clings: flag("clings to those it hits", "does not cling"),
  recharge: [(n) => `recharges on a ${n} or more`, "needs no recharge"],
  fade: [(n) => `fades ${n} moves after leaving the fire`, "does not fade"],
} satisfies Partial<Record<keyof typeof HAZARD | "share" | "slows" | "hides", Wording>>;

/** Where in its kind a number is. */
const PARTS: Readonly<Record<string, string>> = {
  onMiss: "on a miss or a save",
  onCritical: "on a critical",
  whileHeld: "while it holds a victim",
  trail: "in its trail",
  ring: "with the weather around it",
  bowls: "against being bowled over",
  flood: "as a flood",
  holdOn: "to hold on",
  getOut: "to get out",
};

function spaced(key: string): string {
  return term(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll(".", " "));
}

function plainWords(noun: string, { value, written }: Change): string {
  if (value === undefined || value === "false") return `has no ${noun}`;
  return value === "true" ? `has ${noun}` : `has ${noun} ${value}${written === undefined ? "" : ` (not ${written})`}`;
}

/** For a kind of weather, a building, an object or a creature. */
export function changeWords(change: Change): string {
  const key = change.key.replace(/.*\./, "");
  const isShared = key === "mph" || key === "collisionCap" || key === "conditions";
  if (!isShared) return plainWords(spaced(change.key), change);
  const part = spaced(change.key.slice(0, -key.length)).trim();
  return hazardChangeWords({ ...change, key }) + (part && ` in its ${part}`);
}

function ownWords(key: string, change: Change): string {
  const [size] = /^size\.(square|hex)$/.exec(key) ?? [];
  if (size) return `${plainWords("size", change)} on ${size === "size.hex" ? "hexes" : "squares"}`;
  if (key.startsWith("sizePenalties.")) return `${plainWords("penalty", change)} for ${key.split(".")[1]} creatures`;
  const wording = Object.hasOwn(WORDS, key) ? WORDS[key] : spaced(key);
  if (typeof wording === "string") return plainWords(wording, change);
  const { value = "false", written } = change;
  if (!Array.isArray(wording)) return (wording as Record<string, string>)[value === "false" ? "none" : value];
  const [some, none] = wording;
  if (value === "false") return none;
  return some(value) + (written === undefined || written.startsWith("[") ? "" : ` (not ${term(written)})`);
}

export function hazardChangeWords(change: Change): string {
  const steps = change.key.split(".");
  const own = steps.findIndex((step) => !Object.hasOwn(PARTS, step));
  const parts = steps.slice(0, own).map((step) => PARTS[step]);
  return [ownWords(steps.slice(own).join("."), change), ...parts.reverse()].join(" ");
}
