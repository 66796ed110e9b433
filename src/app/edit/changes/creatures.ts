import { fold } from "../../../scenario/names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";

// Changes to a creature's side.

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
