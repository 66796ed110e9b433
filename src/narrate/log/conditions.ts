import type { Immutable } from "immer";
import { DYING, PRONE, STABLE, WOUNDED } from "../../engine/creatures/condition-ids.ts";
import type { ConditionEvent, HealEvent, RecoverEvent, StatusEvent } from "../../engine/creatures/events.ts";
import { count } from "../../scenario/words.ts";
import type { Voice } from "../voice.ts";
import { aside, conditionWords, listed, signed, stateWords } from "../words.ts";

// Changes of a creature's status and conditions, and healing.

export function statusSentence({ on, status, conditions }: Immutable<StatusEvent>, voice: Voice): string {
  const shown = [WOUNDED, DYING, STABLE].flatMap((id) => conditions.filter((one) => one.id === id));
  const states = shown.map((one) => stateWords(one, voice.scenario.book.settings));
  return `${voice.Does(on, "is")} ${listed([status === "up" ? "conscious again" : status, ...states])}.`;
}

export function healSentence({ by, on, source, roll, amount, gained, hp }: Immutable<HealEvent>, voice: Voice): string {
  if (gained === 0 && hp <= 0 && amount > 0) return `${voice.Does(on, "is")} dead, and healing does nothing.`;
  const result = `${amount}${aside(roll)}: ${signed(hp)} hp${gained < amount ? ", which is the most" : ""}.`;
  if (by === undefined) return `The GM heals ${voice.whom(on)} by ${result}`;
  if (by === on) return `${voice.Does(on, "uses")} ${source}, and ${voice.does(on, "regains")} ${result}`;
  return `${voice.Does(by, "heals")} ${voice.whom(on)} with ${source}, by ${result}`;
}

/** These are things that one has, not that one is. */
const NOUNS = new Set(["paralysis", "illness"]);

export function conditionSentence(
  { on, rule, condition, rounds, stages }: Immutable<ConditionEvent>,
  voice: Voice,
  joined: boolean,
): string {
  const isNoun = NOUNS.has(condition.id);
  const start =
    joined && !isNoun ? "and" : `${joined ? `and ${voice.does(on, "has")}` : voice.Does(on, isNoun ? "has" : "is")}`;
  const lasting = rounds || rule === "eases" ? ` to the end of round ${condition.until}${aside(rounds)}` : "";
  const later = (stages ?? []).map(
    (stage, i) => `, then ${condition.easesTo?.[i].intensity} for ${count(stage.total, "round")}${aside(stage)}`,
  );
  return `${start} ${rule === "condition" || isNoun ? "" : "now "}${conditionWords(condition)}${lasting}${later.join("")}.`;
}

export function recoverSentence({ on, rule, condition, roll }: Immutable<RecoverEvent>, voice: Voice): string {
  if (rule === "stand-up" || (rule === "intervention" && condition === PRONE))
    return voice.creature(on).flying ? `${voice.Does(on, "gets")} off the ground.` : `${voice.Does(on, "stands")} up.`;
  if (rule === "dug-out") return `${voice.Does(on, "is")} no longer buried.`;
  if (rule === "put-out") return `${voice.Does(on, "spends")} the turn beating out the flames.`;
  if (rule === "douse") return `The weather puts out the flames on ${voice.whom(on)}${aside(roll)}.`;
  const name = conditionWords({ id: condition, intensity: null });
  return NOUNS.has(condition)
    ? `${voice.Does(on, "is")} over the ${name}.`
    : `${voice.Does(on, "is")} no longer ${name}.`;
}
