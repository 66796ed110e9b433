import { dig, listAt, textAt, textsAt } from "../../json.ts";
import { systemOf } from "../foundry-actor.ts";

export function slugOf(item: unknown): string {
  const name = (textAt(item, "name") ?? "").toLowerCase().replace(/['’]/g, "");
  return textAt(systemOf(item), "slug") ?? name.replace(/\W+/g, "-").replace(/^-|-$/g, "");
}

/** Of a rule that grants one. Its label is often a key for translation, which ends in the name. */
export function strikeNameOf(rule: unknown, item: unknown): string | undefined {
  const label = textAt(rule, "label")
    ?.replace(/\.Label$/, "")
    .split(".")
    .at(-1);
  return label?.replace(/(?<=[a-z])(?=[A-Z])/g, " ") || textAt(item, "name");
}

export function traitsOf(system: unknown): string[] {
  return textsAt(system, "traits.value");
}

/** Gear works only while it is worn or held as its usage says, and invested if it must be. */
export function isInUse(item: unknown): boolean {
  const [type, system] = [dig(item, "type"), systemOf(item)];
  const carried = textAt(system, "equipped.carryType");
  if (type === "condition" || dig(system, "expired") === true || dig(system, "equipped.value") === false) return false;
  if (traitsOf(system).includes("invested") && dig(system, "equipped.invested") === false) return false;
  if (!carried) return type !== "armor" || dig(system, "equipped.inSlot", "equipped.value") === true;
  const usage = type === "armor" ? "wornarmor" : (textAt(system, "usage.value") ?? "held");
  if (usage.startsWith("held")) return carried === "held";
  if (!usage.startsWith("worn")) return carried !== "dropped";
  return carried === "worn" && (usage === "worn" || dig(system, "equipped.inSlot") === true);
}

/** What was chosen for a feat is kept in the rule that asked. */
export function choiceOf(item: unknown, path: string): unknown {
  const [flag, ...rest] = path.split("rulesSelections.")[1]?.split(".") ?? [];
  const choices = listAt(systemOf(item), "rules").filter((rule) => dig(rule, "key") === "ChoiceSet");
  const choice = choices.find((rule) => dig(rule, "flag") === flag) ?? choices.find((rule) => !dig(rule, "flag"));
  return dig(choice, ["selection", ...rest].join(".")) ?? dig(item, path);
}

const SKILL_NAMES: Record<string, string> = { ath: "athletics", acr: "acrobatics", med: "medicine" };

/** A path under `system`, as today's version has it. */
export function pathOf(written: string): string {
  return written
    .replace(/^(?:system|data)\./, "")
    .replace(/^flags\.system\./, "flags.pf2e.")
    .replace(/^attributes\.perception/, "perception")
    .replace(/^martial\.(?=unarmored|light|medium|heavy)/, "proficiencies.defenses.")
    .replace(/^martial\./, "proficiencies.attacks.")
    .replace(/(?<=^skills\.)(?:ath|acr|med)(?=\.)/, (short) => SKILL_NAMES[short])
    .replace(/^attributes\.speed\.(?:value|total)$/, "movement.speeds.land.value");
}
