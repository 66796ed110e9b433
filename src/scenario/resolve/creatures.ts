import { dyingRulesOf } from "../../engine/creatures/dying.ts";
import { FOOTPRINTS, type Size } from "../../engine/creatures/size.ts";
import type { Rules } from "../../engine/rules.ts";
import { RULESETS, rulesetOf } from "../../rules/index.ts";
import { type CreatureKind, ROLES } from "../../rules/ruleset.ts";
import { patched } from "../house-rules/changes.ts";
import { lookUp, slug, unknownName } from "../names.ts";
import type { ScenarioCreature } from "../scenario.ts";
import type { CreatureNumbers } from "../schema/creature.ts";
import type { CreatureEntry } from "../schema/scenario.ts";
import { capital } from "../words.ts";
import { resolveAbilities } from "./abilities.ts";
import type { Place } from "./place.ts";

type Table = "defenses" | "skills";

/** House rules may bring in a defense or a skill by giving it to the adventurer. Elsewhere a new name is a slip. */
function tableOf(table: Table, numbers: CreatureNumbers, { book, path, findings }: Place): Record<string, number> {
  const known = Object.keys(book.creatures.adventurer[table]);
  const elsewhere = RULESETS.flatMap(({ creatures }) => Object.keys(creatures.adventurer[table]));
  const isAdventurer = path.at(-2) === "creatures" && lookUp(String(path.at(-1)), ["adventurer"]);
  const entries = (table === "defenses" ? (["defenses"] as const) : (["skills", "saves"] as const)).flatMap((key) =>
    (numbers[key] ?? []).flatMap(([typed, value]): [string, number][] => {
      const name = lookUp(typed, known) ?? (isAdventurer ? slug(typed) : undefined);
      if (name) return [[name, value]];
      if (lookUp(typed, [...new Set(elsewhere)]))
        findings.warn([...path, key, typed], `does nothing in ${book.id}, which has ${known.join(", ")}`);
      else findings.error([...path, key, typed], unknownName("key", typed, known));
      return [];
    }),
  );
  return Object.fromEntries(entries);
}

/** A kind of the ready party at another level. Any other kind stays as it is. */
export function atLevel(kind: CreatureKind, level: number, rules: string): CreatureKind {
  const { name, base, ours, ready } = kind;
  const numbers = ready && rulesetOf(rules).readyParty?.(level)[ready.role];
  return numbers ? { ...patched(numbers, ready.fixed ?? {}), name, base, ours, ready } : kind;
}

function whyNoLevel({ book }: Place): string {
  const games = RULESETS.filter(({ readyParty }) => readyParty).map(({ id }) => id);
  return games.includes(book.id)
    ? `goes only with a "kind" of the ready party (${ROLES.join(", ")}), or one that extends it`
    : `${book.id} has no levels; the ready party is in ${games.join(", ")}`;
}

export function changeCreature(
  kind: CreatureKind,
  numbers: CreatureNumbers & { name?: string },
  place: Place,
): CreatureKind {
  if (numbers.level !== undefined && !kind.ready) place.findings.error([...place.path, "level"], whyNoLevel(place));
  const base = numbers.level === undefined ? kind : atLevel(kind, numbers.level, place.book.id);
  const { hp, size, speed, walkSpeed, lingers, flying, vision, constitution, morale, name } = numbers;
  const { heals, teleport, resist, vulnerable, immune, aid, catches } = numbers;
  const tables = { defenses: tableOf("defenses", numbers, place), skills: tableOf("skills", numbers, place) };
  const { book, path, findings } = place;
  if (walkSpeed !== undefined && !(flying ?? base.flying))
    findings.error([...path, "walkSpeed"], 'goes with "flying"; any other creature walks at its "speed"');
  if (lingers && !dyingRulesOf(book.settings).stopsAtZero)
    findings.warn([...path, "lingers"], `does nothing in ${book.id}, where nobody dies for reaching 0 hit points`);
  const given = {
    name,
    hp,
    size,
    speed,
    walkSpeed,
    lingers,
    flying,
    vision,
    constitution,
    heals,
    teleport,
    resist,
    vulnerable,
    immune,
    morale,
    aid,
    catches,
    ...resolveAbilities(base, numbers, place),
    gear: numbers.protected,
    ...tables,
  };
  const changed = patched(base, given);
  const fixed = { ...patched(base.ready?.fixed ?? {}, given), ...(teleport === null && { teleport }) };
  return base.ready ? { ...changed, ready: { ...base.ready, fixed } } : changed;
}

export function resolveCreature(entry: CreatureEntry, id: string, place: Place): ScenarioCreature {
  const { book, hex, path, findings } = place;
  const { adventurer } = book.creatures;
  const kinds = Object.keys(book.creatures);
  const kind =
    entry.kind &&
    (lookUp(entry.kind, kinds) ?? findings.refuse([...path, "kind"], unknownName("kind", entry.kind, kinds)));
  const changed = changeCreature(kind ? book.creatures[kind] : adventurer, entry, place);
  const { ours: _, base, ready, bystander, ...stats } = changed;
  const tactic = entry.tactic ?? (entry.route ? "route" : ready ? "skirmish" : "flee");
  if (tactic === "route" && !entry.route?.length)
    findings.error([...path, "route"], "needs at least one cell to go to");
  if (entry.altitude && !stats.flying && !entry.climbing)
    findings.error(
      [...path, "altitude"],
      'goes with "flying" or "climbing"; for high ground, give the map an "elevation"',
    );
  if (tactic !== "route" && entry.route)
    findings.error([...path, "route"], `goes with "tactic: route", not with "tactic: ${tactic}"`);
  const given = (entry.defenses ?? []).map(([typed]) => lookUp(typed, Object.keys(adventurer.defenses)));
  const borrowed = [
    ...(entry.hp === undefined ? ["hp"] : []),
    ...Object.keys(adventurer.defenses).filter((name) => !given.includes(name)),
    ...(entry.attacks === undefined ? ["attacks"] : []),
  ];
  return {
    ...stats,
    id,
    name: entry.name ?? capital(id).replace(/-(\d+)$/, " $1"),
    kindIds: [kind, base, ready?.role].flatMap((one) => one || []),
    pronoun: entry.pronoun,
    team: entry.team,
    at: entry.at,
    footprint: footprintOf(stats.size, hex, book.settings),
    climbing: entry.climbing,
    prepared: entry.prepared,
    altitude: entry.altitude ?? 0,
    walkSpeed: stats.flying ? (stats.walkSpeed ?? (book.hasSeparateSpeeds ? adventurer : stats).speed) : stats.speed,
    // Teams decide these two further.
    neutral: bystander === true && entry.team === undefined,
    lingers: stats.lingers ?? false,
    arrives: entry.arrives,
    ropedTo: entry.ropedTo,
    initiative: entry.initiative,
    defenses: { ...adventurer.defenses, ...stats.defenses },
    skills: { ...adventurer.skills, ...stats.skills },
    tactic,
    route: entry.route ?? [],
    borrowed: kind ? [] : borrowed,
    estimates: entry.estimates ?? [],
    doubts: entry.doubts ?? [],
    picture: entry.picture,
    token: entry.token,
    ...(entry.hidden && { hidden: true }),
  };
}

/** Cells a side on squares, and cells covered on hexes. */
export function footprintOf(size: Size, hex: boolean, { immenseHexes }: Rules): number {
  if (!hex) return FOOTPRINTS[size].square;
  return size === "immense" ? immenseHexes : FOOTPRINTS[size].hex;
}
