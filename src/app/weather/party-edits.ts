import { creaturesOf } from "../../forecast/map-party.ts";
import type { Skill } from "../../forecast/settings.ts";
import type { Path } from "../../scenario/problems.ts";
import type { ScenarioCreature } from "../../scenario/scenario.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import type { Outlook } from "./outlook.ts";

const PARTY = ["forecast", "party"];

/** The numbers of a member that a creature can have too. */
export type SharedKey = "hp" | "ac" | "winterGear" | Skill;

/**
 * Lists the party's members in the file, if it so far has only a count or uses the map's party. Each gets its name
 * written, since its dice depend on that.
 */
function writeOut(file: Editable, { plan: { party } }: Outlook): void {
  if (!Array.isArray(file.get(PARTY))) file.set(PARTY, undefined);
  for (const [i, { name, kind }] of party.entries()) {
    const entry = file.get([...PARTY, i]);
    if (entry === undefined) file.push(PARTY, { name, ...(kind && { kind }) });
    else if (file.get([...PARTY, i, "name"]) === undefined) file.set([...PARTY, i, "name"], name);
  }
}

export function addMember(file: Editable, outlook: Outlook, name: string): void {
  writeOut(file, outlook);
  file.push(PARTY, { name });
}

export function removeMember(file: Editable, outlook: Outlook, i: number): void {
  writeOut(file, outlook);
  file.splice(PARTY, i, 1);
  // With no key at all, the map's party would come back.
  if (file.get(PARTY) === undefined) file.set(PARTY, 0);
}

export function setOnMember(file: Editable, outlook: Outlook, i: number, path: Path, value: unknown): void {
  writeOut(file, outlook);
  file.set([...PARTY, i, ...path], value);
}

/** Sets a number in one place: on the member's creature if that can hold it, and otherwise on the member. */
export function setShared(file: Editable, outlook: Outlook, i: number, key: SharedKey, value: unknown): void {
  const { scenario, plan } = outlook;
  const onMember = key === "hp" || key === "ac" || key === "winterGear" ? [key] : ["skills", key];
  const creature = creaturesOf(plan.writtenParty.members, scenario)[i];
  const isSameGame = plan.book?.id === scenario.book.id;
  if (!creature || !isSameGame || (onMember[0] === "skills" && !(key in creature.skills))) {
    setOnMember(file, outlook, i, onMember, value);
    return;
  }
  if (Array.isArray(file.get(PARTY))) file.set([...PARTY, i, ...onMember], undefined);
  setOnCreature(file, ["creatures", scenario.creatures.indexOf(creature)], creature, key, value);
}

function setOnCreature(file: Editable, at: Path, { gear }: ScenarioCreature, key: SharedKey, value: unknown): void {
  if (key === "hp") file.set([...at, key], value);
  else if (key === "ac") file.set([...at, "defenses", key], value);
  else if (key === "winterGear") {
    const worn = [...gear.filter((one) => one !== "cold"), ...(value ? ["cold"] : [])];
    file.set([...at, "protected"], worn.length > 0 ? worn : undefined);
  } else file.set([...at, file.get([...at, "saves", key]) === undefined ? "skills" : "saves", key], value);
}
