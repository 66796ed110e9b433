import { type Dice, diceCount, totalRange } from "../dice/dice.ts";
import type { AttackSpec } from "../engine/creatures/sheet.ts";
import { effectSpecsOf, type PerilSpec } from "../engine/perils/spec.ts";
import { perilSpecsOf } from "../engine/weather/spec.ts";
import { mayAttack } from "../tactics/index.ts";
import { LIMITS } from "./limits.ts";
import type { Findings } from "./problems.ts";
import { laterWeatherOf } from "./resolve/optional-rules.ts";
import type { Scenario, ScenarioCreature, ScenarioHazard, ScenarioWeather } from "./scenario.ts";

/** Refuses a scenario whose numbers are each within their limits but multiply to too much. */
export function checkWork(scenario: Scenario, rounds: number, findings: Findings): void {
  const most = Math.floor(LIMITS.work / workOfRound({ ...scenario, rounds }));
  if (rounds <= most) return;
  const { creatures, hazards } = scenario;
  findings.refuse(
    ["rounds"],
    `${rounds} rounds with ${creatures.length} creatures and ${hazards.length} hazards is too much work. ` +
      `The limit for this scenario is ${most} rounds; for more, use fewer creatures, hazards or pins, or lower speeds, sizes or dice`,
  );
}

/** An estimate of a busy round's work. `bench/limits.mjs` times scenarios that are just within it. */
export function workOfRound(scenario: Scenario): number {
  const { creatures, hazards, weather, interventions } = scenario;
  const walks = mostListedWalks(scenario);
  const parts = [
    50 + (interventions.length * creatures.length) / 1000,
    workOfGround(scenario),
    ...creatures.map((creature) => workOfTurn(creature, walks.get(creature.id) ?? 0, scenario)),
    ...hazards.map((hazard) => workOfMove(hazard, scenario)),
    scenario.optionalRules.includes("spotting") ? creatures.length * (creatures.length + hazards.length) : 0,
    ...[...weather, ...laterWeatherOf(scenario)].map((one) => workOfWeather(one.rules, scenario)),
  ];
  return parts.reduce((sum, part) => sum + part);
}

/** The places that a search for a way seldom goes past, however large the map. */
const USUAL_SEARCH = 30_000;

const count = (dice: Dice | undefined): number => (dice ? diceCount(dice) : 0);

/** For each creature, the most walks that the scenario lists for it in any one round. */
function mostListedWalks({ interventions }: Scenario): Map<string, number> {
  const inRound = new Map<string, number>();
  const most = new Map<string, number>();
  for (const { round, on } of interventions.filter((one) => one.do === "walk")) {
    const walks = (inRound.get(`${round} ${on}`) ?? 0) + 1;
    inRound.set(`${round} ${on}`, walks);
    most.set(on, Math.max(walks, most.get(on) ?? 0));
  }
  return most;
}

/** One search for a way across the map, to one of so many goals. */
function workOfSearch({ map, hazards, weather, version }: Scenario, goals: number): number {
  const cells = map.width * map.height;
  const perPlace = 1 + hazards.length / 4;
  // The rooms tell at once that walls and doors leave no way. Only a search of the whole map shows that of fire, water or
  // wind, which matters where the whole map is far more than a usual search.
  const mayBeCutOff =
    map.fire.length > 0 ||
    hazards.some(({ type, rules }) => type === "flood" || rules.ring) ||
    weather.some(({ rules }) => rules.headwind || rules.flyersHeadwind);
  // Measured on the largest map, a search that fails takes half a unit for each cell. Version 1 did not count
  // that, and what it stored has to open.
  const beyondUsual = version === 1 ? 0 : Math.max(0, cells / 2 - USUAL_SEARCH) * perPlace;
  return (Math.min(USUAL_SEARCH, cells) * perPlace + goals) / 20 + beyondUsual / (mayBeCutOff ? 1 : 20);
}

function workOfTurn(
  { tactic, speed, attacks, route, multiattack = 1, teleport }: ScenarioCreature,
  listedWalks: number,
  scenario: Scenario,
): number {
  const { creatures, hazards, map, pins } = scenario;
  if (tactic === "still" && listedWalks === 0) return 40;
  const nearby = ((4 * speed + 1) ** 2 * (1 + hazards.length / 4) + map.doors.length) / 40;
  const searches = Math.max(listedWalks, tactic === "flee" ? 0 : 1);
  const across = searches * workOfSearch(scenario, map.cellars.length + route.length);
  const blows = attacks.reduce((sum, attack) => sum + workOfAttack(attack, scenario), 0);
  const fighting =
    (2 * creatures.length + blows + pins.length / 40) *
    (Array.isArray(multiattack) ? multiattack.length : Number(multiattack));
  // These two weigh up each place nearby, and each creature.
  const care = tactic === "skirmish" || tactic === "rescue" ? 4 * nearby + 4 * creatures.length : 0;
  const rescuing = tactic === "rescue" ? (creatures.length * (creatures.length + map.cellars.length)) / 10 : 0;
  const jump = teleport ? (2 * teleport.range + 1) ** 2 / 10 : 0;
  return 40 + nearby + across + care + rescuing + jump + (mayAttack(tactic) ? fighting : 0);
}

function workOfAttack(attack: AttackSpec, scenario: Scenario): number {
  const { radius } = attack;
  const plain = 10 + (Math.abs(attack.attack ?? 0) + count(attack.damage)) / 200;
  if (radius === undefined) return attack.throw ? workOfPeril(attack, scenario) : plain;
  const cells = (2 * radius + 1) ** 2;
  const inside = Math.min(scenario.creatures.length, cells);
  // Each cell that it could be aimed at takes a line to each creature near that.
  const { width, height } = scenario.map;
  const aims = Math.min(scenario.creatures.length * cells, (width + 2 * radius) * (height + 2 * radius));
  const aiming = (aims * Math.min(inside, cells / 10) * radius) / 10;
  return plain + aiming + (scenario.creatures.length * cells * inside) / 200 + inside * workOfPeril(attack, scenario);
}

function workOfPeril(peril: PerilSpec, { creatures, pins }: Scenario): number {
  const effects = effectSpecsOf(peril).map((effect) => {
    const thrown = effect.throw ? Math.max(0, totalRange(effect.throw).max) : 0;
    const dice =
      count(effect.collision) * Math.min(thrown, effect.collisionCap ?? thrown) +
      count(effect.fall) * thrown +
      count(effect.damage);
    return (
      (thrown > 0 ? 30 + creatures.length / 2 : 0) + (thrown * (effect.bowls ? 20 * creatures.length : 1) + dice) / 200
    );
  });
  return 30 + Math.abs(peril.attack ?? 0) / 200 + pins.length / 40 + Math.max(...effects);
}

function workOfMove(hazard: ScenarioHazard, scenario: Scenario): number {
  const { type, rules, size, course } = hazard;
  const { map, pins, book } = scenario;
  const creatureCount = scenario.creatures.length;
  const side = map.layout === "square" ? size : Math.sqrt(size);
  const length = type === "flood" ? LIMITS.channel : rules.speed;
  const swept = side * (side + 2 * length);
  const steering =
    length *
    (1 +
      (type === "flood" ? creatureCount / 20 : course.moves === "fire" ? (side * side * (1 + creatureCount)) / 50 : 0));
  const shape = workOfShape(hazard, side, scenario);
  const ring = rules.ring
    ? workOfWeather(book.weather[rules.ring.weather], scenario) / scenario.hazards.length + creatureCount * 4
    : 0;
  // A sweep seldom finds more than one creature in ten of its cells.
  const meetings =
    Math.min(creatureCount, swept / 10) *
    (workOfPeril(rules, scenario) + (hazard.type === "funnel" && hazard.rules.dodged ? swept / 8 : 0));
  const wrecking =
    hazard.type === "funnel" ? workOfWrecking(scenario, Math.min(1, swept / (map.width * map.height))) : 0;
  return (
    20 +
    wrecking +
    shape +
    steering +
    creatureCount +
    ring +
    pins.length / 200 +
    (map.sections.length * (1 + length / 4)) / 20 +
    meetings
  );
}

/** A front, a spill or a trail is a set of cells, which each step goes through. Creatures that move work out its next moves too. */
function workOfShape({ type, rules, course }: ScenarioHazard, side: number, scenario: Scenario): number {
  const { map, creatures, rounds } = scenario;
  const { across, spreads = 0, spreadLimit = Infinity, speed, stopsAtWalls, trail, pull, blocksSight } = rules;
  const flows = "whenBlocked" in rules && rules.whenBlocked === "flow";
  const keepsHeading = course.moves === "straight" || course.moves === "downhill" || course.moves === "path";
  const whole = (map.width + 16) * (map.height + 16);
  const grown = 2 * Math.min(spreads * rounds, spreadLimit);
  const [wide, deep] = [(across ?? side) + grown, type === "flood" ? whole : side + grown];
  const cells = across || spreads || flows ? Math.min(wide * deep, whole + (across ?? 0) * side) : 0;
  const swept = cells > 0 || stopsAtWalls || trail ? Math.min(whole, wide * (deep + speed)) : 0;
  const movers = creatures.filter(({ tactic }) => tactic !== "still").length;
  const moves = 1 + (movers === 0 ? 0 : type === "flood" ? movers : speed === 0 || keepsHeading ? 4 : 8);
  const stepping = (cells * speed * (stopsAtWalls ? 3 : 1)) / 2 + cells * (spreads > 0 ? 3 : 1) + swept;
  const left = trail ? Math.min(whole, swept * rounds) : 0;
  const pulling = pull ? creatures.length * (workOfPeril(rules, scenario) + 100 * (1 + Math.sqrt(cells))) : 0;
  const hiding = blocksSight || trail?.hides ? movers * creatures.length * 10 * Math.min(trail?.lasts ?? 1, rounds) : 0;
  return (
    moves * stepping +
    cells * spreads +
    left +
    (trail ? creatures.length * workOfPeril(trail, scenario) : 0) +
    pulling +
    hiding
  );
}

/** Each round's snapshot and digest go through every building and object, and through all the wreckage if it has grown. */
function workOfGround({ map, hazards, weather }: Scenario): number {
  const isWindy = hazards.some(({ type }) => type === "funnel") || weather.some(({ rules }) => rules.mph);
  const wreckage = isWindy ? partsOfBuildings(map) + map.objects.length : 0;
  return 8 * (map.buildings.length + map.objects.length) + wreckage;
}

function partsOfBuildings({ buildings, sections, blocks }: Scenario["map"]): number {
  return buildings.length === 0
    ? 0
    : buildings.reduce((sum, { cells }) => sum + cells.length, sections.length + blocks.length);
}

/** A look at every building and object, and at each part of the share of them that is in the wind. */
function workOfWrecking({ map }: Scenario, share: number): number {
  if (map.buildings.length + map.objects.length === 0) return 0;
  return (map.buildings.length + map.objects.length) / 4 + (partsOfBuildings(map) * share) / 4;
}

function workOfWeather(rules: ScenarioWeather["rules"], scenario: Scenario): number {
  const { creatures, map, pins } = scenario;
  const each = Math.max(0, ...perilSpecsOf(rules).map((peril) => workOfPeril(peril, scenario)));
  return (
    10 +
    (rules.mph ? workOfWrecking(scenario, 1) : 0) +
    creatures.length * (4 + each) +
    (rules.douses ? map.fire.length * (1 + pins.length / 2000) : 0)
  );
}
