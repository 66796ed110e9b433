import { formatDice } from "../../dice/dice.ts";
import { speedAt } from "../../engine/actions/turn.ts";
import { ON_FIRE, PRONE, UNCONSCIOUS } from "../../engine/creatures/condition-ids.ts";
import { conditionRules, FULL_MOVES, has, hasRule, isHelpless, movesOf } from "../../engine/creatures/conditions.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Creature } from "../../engine/setup.ts";
import { type Situation, stateOf } from "../../engine/simulation.ts";
import { capital } from "../../scenario/words.ts";
import { cellsWords, conditionWords, listed } from "../words.ts";

// The lines of a creature's card about its conditions.

export function conditionLines(situation: Situation, creature: Creature): string[] {
  const state = stateOf(situation, creature);
  const { rules, terrain } = situation.setup;
  const { grid } = terrain;
  const speed = speedAt(situation, creature, state.at);
  const moves = movesOf(rules, state);
  const cells = cellsWords(grid, Math.floor(moves * speed));
  const lines = has(state, ON_FIRE)
    ? [`Burns for ${formatDice(rules.burning)} each turn, until a turn is spent on it.`]
    : [];
  lines.push(...state.conditions.flatMap(({ id }) => conditionLine(rules, id, state.status === "down")));
  if (isHelpless(rules, state)) return [...lines, helplessLine(rules, creature, state.status === "down")];
  if (moves < FULL_MOVES)
    lines.push(
      moves === 0
        ? "Can do nothing on a turn."
        : `Can move only ${cells} a turn, ${moves < 1 ? "and not attack" : "less its speed if it attacks"}.`,
    );
  if (has(state, PRONE)) lines.push(`Standing up takes ${cellsWords(grid, speed >> 1)} of movement.`);
  return lines;
}

function conditionLine(rules: Rules, id: string, isDown: boolean): string[] {
  const name = capital(conditionWords({ id, intensity: null }));
  if (!hasRule(rules, id)) return isDown && id === UNCONSCIOUS ? [] : [`${name}: only a note, with no effect here.`];
  const { immobile, slows, penalties = {}, disadvantage = [] } = conditionRules(rules, id) ?? {};
  const effects = [
    ...(immobile ? ["cannot move"] : []),
    ...(slows ? ["every step counts double"] : []),
    ...Object.entries(penalties).map(([skill, amount]) => `−${amount} to ${capital(skill)}`),
    ...disadvantage.map((skill) => `disadvantage on ${capital(skill)}`),
  ];
  return effects.length > 0 ? [`${name}: ${listed(effects)}.`] : [];
}

function helplessLine(rules: Rules, { skills }: Creature, isDown: boolean): string {
  const saves = (rules.helplessSaves ?? []).filter((save) => save in skills);
  const rolled = saves.map((save) => {
    const penalty = isDown && conditionRules(rules, UNCONSCIOUS)?.penalties?.[save];
    return capital(save) + (penalty ? ` at −${penalty}` : "");
  });
  const still = rolled.length > 0 ? ` It still rolls ${listed(rolled)}.` : "";
  return `${isDown ? "Down" : "Helpless"}: is hit, and fails checks, without a roll.${still}`;
}
