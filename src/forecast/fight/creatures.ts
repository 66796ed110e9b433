import { type Cell, inArea } from "../../grid/cell.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import { compile } from "../../scenario/compile/compile.ts";
import { keyOf, valueAt, withKeys } from "../../scenario/keys.ts";
import { lookUp } from "../../scenario/names.ts";
import { atLevel } from "../../scenario/resolve/creatures.ts";
import { NEUTRAL } from "../../scenario/resolve/teams.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { forecasterOf } from "../forecasters.ts";
import { creaturesOf, entryOf, filledFrom, kindIn, partyOnMap } from "../map-party.ts";
import type { Plan } from "../plan.ts";
import type { Member } from "../settings.ts";

type Entry = Record<string, unknown>;
type Numbers = Pick<ScenarioCreature, "hp" | "defenses" | "skills"> & Partial<Pick<ScenarioCreature, "gear">>;

/** One game's bonuses mean nothing in another. A creature keeps all else, with its hit points if they are its own. */
function converted(creature: ScenarioCreature, scenario: Scenario, book: Rulebook): { entry: Entry; numbers: Numbers } {
  const entry = entryOf(scenario, creature);
  const kind = kindIn(book, creature, scenario);
  const { adventurer } = book.creatures;
  const base = kind ?? adventurer;
  const { id, hp, size, speed, flying, vision, gear } = creature;
  const attacks = valueAt(entry, "attacks");
  const changes = {
    defenses: undefined,
    skills: undefined,
    saves: undefined,
    estimates: undefined,
    doubts: undefined,
    multiattack: undefined,
    advantage: undefined,
    disadvantage: undefined,
    bonuses: undefined,
    ...(creature.level && !base.ready && { level: undefined, tactic: creature.tactic, team: creature.team }),
    ...(creature.neutral && !kind && { team: NEUTRAL }),
    ...(!(Array.isArray(attacks) && attacks.length === 0) && { attacks: undefined }),
    // A kind from house rules is written out, and its id may have come from the kind's name.
    ...(!kind && { kind: undefined, id, hp, speed, vision, protected: gear.length > 0 ? gear : undefined }),
    ...(size !== base.size && { size }),
    ...(flying !== base.flying && { flying }),
  };
  const numbers = {
    hp: !kind || valueAt(entry, "hp") ? hp : base.hp,
    defenses: { ...adventurer.defenses, ...base.defenses },
    skills: { ...adventurer.skills, ...base.skills },
    gear,
  };
  return { entry: withKeys(entry, changes), numbers };
}

/** Writes in those of a member's numbers that differ from `now`. */
function withNumbersOf(member: Member, entry: Entry, now: Numbers): Entry {
  const changed = { ...entry };
  const put = (table: string, name: string, value: number): void => {
    changed[keyOf(changed, table)] = withKeys(valueAt(changed, table), { [name]: value });
  };
  if (member.hp !== now.hp) changed[keyOf(changed, "hp")] = member.hp;
  if (member.ac !== now.defenses.ac) put("defenses", "ac", member.ac);
  for (const [skill, bonus] of Object.entries(member.skills)) {
    if (skill in now.skills && bonus !== now.skills[skill])
      put(valueAt(valueAt(entry, "saves"), skill) === undefined ? "skills" : "saves", skill, bonus);
  }
  const { gear = [] } = now;
  if (member.winterGear !== gear.includes("cold"))
    changed[keyOf(changed, "protected")] = member.winterGear ? [...gear, "cold"] : gear.filter((one) => one !== "cold");
  return changed;
}

/** The empty cells that are the fewest steps from the party. There may be fewer than `count`. */
function freeCells(scenario: Scenario, count: number): Cell[] {
  const { terrain, creatures } = compile(scenario);
  const { width, height, doors } = scenario.map;
  const passage = terrain.narrowest;
  const gates = { doors: doors.map(() => true), broken: {} };
  const start = partyOnMap(scenario)[0]?.at ?? [Math.floor(width / 2), Math.floor(height / 2)];
  const isFree = (cell: Cell): boolean =>
    passage.fits(cell, { ...gates, doors: doors.map(() => false) }) &&
    !creatures.some(({ footprint, at }) => terrain.singleCell.overlaps(cell, footprint, at));
  const reached = new Map<string, Cell>([[String(start), start]]);
  const free: Cell[] = [];
  for (const cell of reached.values()) {
    if (isFree(cell) && free.push(cell) === count) break;
    for (const direction of terrain.grid.directions) {
      const next = terrain.grid.step(cell, direction);
      // Where nobody could stand at the start, as in the middle of an empty map, the search goes through the wall.
      if (inArea(next, terrain.area) && (passage.canStep(cell, direction, gates) || !passage.fits(cell, gates)))
        reached.set(String(next), next);
    }
  }
  return free;
}

/** A scenario's `creatures` under `book`, with the forecast's party among them. */
export function creaturesIn(scenario: Scenario, plan: Plan, book: Rulebook): Entry[] {
  const { partyOf } = forecasterOf(plan);
  const { writtenParty } = plan;
  const places = creaturesOf(writtenParty.members, scenario);
  const party = partyOnMap(scenario);
  const entries = scenario.creatures.map((creature) => {
    const typed = entryOf(scenario, creature) as Entry;
    const { entry, numbers } =
      book.id === scenario.book.id ? { entry: typed, numbers: creature } : converted(creature, scenario, book);
    const written = writtenParty.members[places.indexOf(creature)];
    if (!partyOf || !(written || party.includes(creature))) return entry;
    const [member] = partyOf(
      [filledFrom(creature, written ?? {}, scenario, book, writtenParty)],
      plan.partyLevel,
      book,
    );
    const name = written?.name;
    const isRenamed = name && !valueAt(entry, "name") && !lookUp(name, [creature.id]) && name !== creature.name;
    return withNumbersOf(member, isRenamed ? withKeys(entry, { id: creature.id, name }) : entry, numbers);
  });
  const absent = plan.party.filter((_, i) => !places[i]);
  const cells = absent.length > 0 ? freeCells(scenario, absent.length) : [];
  const added = absent.slice(0, cells.length).map((member, i) => {
    const { name, kind, level } = member;
    const entry = withKeys({ name }, { ...(kind && { kind, level }), team: scenario.party, at: cells[i] });
    return withNumbersOf(member, entry, atLevel(book.creatures[kind ?? "adventurer"], level, book.id));
  });
  return [...entries, ...added];
}
