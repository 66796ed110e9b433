import type { Penalty } from "../perils/contest.ts";
import type { Rules } from "../rules.ts";
import type { Task } from "./spec.ts";
import type { Weather } from "./weather.ts";

export function penaltyFor(
  { penaltiesStack }: Rules,
  weather: readonly Pick<Weather, "id" | "rules">[],
  task: string,
  ignoresWind = false,
): Penalty | undefined {
  // Those that take something off it, the worst first, and then those that give it a disadvantage.
  let amount = 0;
  let counted: Pick<Weather, "id" | "rules">[] | undefined;
  for (let i = 0; i < weather.length; i++) {
    const own = ignoresWind && weather[i].rules.group === "wind" ? 0 : amountOf(weather[i], task);
    if (own <= 0 || (!penaltiesStack && own <= amount)) continue;
    amount = penaltiesStack ? amount + own : own;
    if (!counted || !penaltiesStack) counted = [weather[i]];
    else {
      let place = counted.length;
      for (; place > 0 && amountOf(counted[place - 1], task) < own; place--) counted[place] = counted[place - 1];
      counted[place] = weather[i];
    }
  }
  let from = counted && idsOf(counted);
  let disadvantage = false;
  for (let i = 0; i < weather.length; i++) {
    const { id, rules } = weather[i];
    if (!rules.disadvantage?.includes(task as Task) || (ignoresWind && rules.group === "wind")) continue;
    disadvantage = true;
    if (!from) from = [id];
    else if (!from.includes(id)) from.push(id);
  }
  return from && { amount, disadvantage, from };
}

function amountOf({ rules }: Pick<Weather, "rules">, task: string): number {
  return rules.penalties?.[task as Task] ?? 0;
}

function idsOf(weather: readonly Pick<Weather, "id">[]): string[] {
  const ids = [weather[0].id];
  for (let i = 1; i < weather.length; i++) if (!ids.includes(weather[i].id)) ids.push(weather[i].id);
  return ids;
}
