import type { AttackSpec } from "../../engine/sheet.ts";
import { writtenAttacks } from "../../scenario/creatures.ts";
import type { Editable } from "../../scenario/editable.ts";
import { fold, type Path } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";

// Changes to a creature's attacks and to its side.

/** One that had its kind's attacks gets them as its own first. Returns where they are. */
function ownAttacks(file: Editable, { creatures }: Scenario, index: number): Path {
  const path = ["creatures", index, "attacks"];
  if (file.get(path)) file.list(path);
  else file.set(path, writtenAttacks(creatures[index]));
  return path;
}

export function setAttack(
  file: Editable,
  scenario: Scenario,
  index: number,
  attack: number,
  key: keyof AttackSpec,
  value: string | undefined,
): void {
  const path = [...ownAttacks(file, scenario, index), attack];
  // An attack that names no weapon is known by its range.
  if (key === "range" && !file.get([...path, "weapon"]))
    file.set([...path, "weapon"], scenario.creatures[index].attacks[attack].weapon);
  file.set([...path, key], value);
}

export function spliceAttacks(
  file: Editable,
  scenario: Scenario,
  index: number,
  start: number,
  removed: number,
  ...added: object[]
): void {
  const path = ownAttacks(file, scenario, index);
  // Without the key it would have its kind's again.
  if (scenario.creatures[index].attacks.length + added.length === removed) file.set(path, []);
  else file.splice(path, start, removed, ...added);
}

export function setNeutral(file: Editable, team: string, isNeutral: boolean): void {
  const typed = file.get(["neutral"]) || [];
  const teams = Array.isArray(typed) ? typed : String(typed).split(",");
  const index = teams.findIndex((one) => fold(String(one)) === fold(team));
  if (isNeutral && index < 0) file.push(["neutral"], team);
  if (!isNeutral && index >= 0) file.splice(["neutral"], index, 1);
}

/** A team that loses its last member can no longer be named as the party, or as neutral. */
export function leaveTeam(file: Editable, { creatures, party }: Scenario, index: number): void {
  const { team } = creatures[index];
  if (team === undefined || creatures.some((other, i) => i !== index && other.team === team)) return;
  if (team === party) file.set(["party"], undefined);
  setNeutral(file, team, false);
}

export function setTeam(file: Editable, scenario: Scenario, index: number, team: string | undefined): void {
  if (fold(team ?? "") !== fold(scenario.creatures[index].team ?? "")) leaveTeam(file, scenario, index);
  file.set(["creatures", index, "team"], team);
}
