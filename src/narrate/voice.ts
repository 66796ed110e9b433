import { ROOF } from "../engine/ground/buildings.ts";
import { GROUND } from "../engine/ground/falls.ts";
import { DEBRIS } from "../engine/ground/wrecking.ts";
import type { Cell } from "../grid/cell.ts";
import { Grid } from "../grid/grid.ts";
import type {
  Pronoun,
  Scenario,
  ScenarioBuilding,
  ScenarioCreature,
  ScenarioHazard,
  ScenarioObject,
} from "../scenario/scenario.ts";
import { capital, cellWords } from "../scenario/words.ts";
import { type Verbs, verbsOf } from "./verbs.ts";
import { cellsWords, hazardName, offMapWords, thingName } from "./words.ts";

export const OBJECT_PRONOUNS: Record<Pronoun, string> = { she: "her", he: "him", they: "them", it: "it" };

const CAUSES: Record<string, string> = {
  [DEBRIS.id]: "flying debris",
  [ROOF.id]: "the falling roof",
  [GROUND.id]: "the cliff",
};
const PLURALS: Record<string, string> = { is: "are", has: "have" };

/** Words that start with a verb in its "she" form, as they follow "they". */
export function pluralVerb(words: string): string {
  return words.replace(
    /^\w+/,
    (verb) => PLURALS[verb] ?? verb.replace(/(?<=\w[lr])ies$/, "y").replace(/(?<=ss|ch|sh|x|o)es$|s$/, ""),
  );
}

/** Names things for one scenario's log, and uses a pronoun for the creature that a line is already about. */
export class Voice {
  readonly scenario: Scenario;
  readonly grid: Grid;
  private readonly creatures: Map<string, ScenarioCreature>;
  private readonly hazards: Map<string, ScenarioHazard>;
  private readonly things: Map<string, ScenarioBuilding | ScenarioObject>;
  private topic: string | undefined;

  constructor(scenario: Scenario) {
    this.scenario = scenario;
    this.grid = new Grid(scenario.map.layout);
    this.creatures = new Map(scenario.creatures.map((creature) => [creature.id, creature]));
    this.things = new Map([...scenario.map.buildings, ...scenario.map.objects].map((thing) => [thing.id, thing]));
    this.hazards = new Map(scenario.hazards.map((hazard) => [hazard.id, hazard]));
  }

  newLine(): void {
    this.topic = undefined;
  }

  creature(id: string): ScenarioCreature {
    return this.creatures.get(id) as ScenarioCreature;
  }

  /** The creature as the subject of a verb given in its "she" form: "Mira takes", then "she takes" or "they take". */
  does(id: string, verb: string): string {
    const { name, pronoun } = this.creature(id);
    if (this.introduces(id)) return `${name} ${verb}`;
    return `${pronoun} ${pronoun === "they" ? pluralVerb(verb) : verb}`;
  }

  /** The same, to start a sentence. */
  Does(id: string, verb: string): string {
    return this.topic === id ? capital(this.does(id, verb)) : this.does(id, verb);
  }

  whom(id: string): string {
    const { name, pronoun } = this.creature(id);
    return this.introduces(id) ? name : OBJECT_PRONOUNS[pronoun];
  }

  /** A hazard, a kind of weather, an attacker, a building or an object. */
  cause(id: string): string {
    const attacker = this.creatures.get(id);
    if (attacker) return attacker.name;
    const hazard = this.hazards.get(id);
    if (hazard) return hazardName(this.scenario, hazard);
    const thing = this.things.get(id);
    if (thing) return thingName(this.scenario, thing);
    if (Object.hasOwn(CAUSES, id)) return CAUSES[id];
    const { weather, book } = this.scenario;
    return `the ${(weather.find((one) => one.id === id)?.rules ?? book.weather[id])?.name ?? id}`;
  }

  Cause(id: string): string {
    return this.creatures.has(id) ? this.cause(id) : capital(this.cause(id));
  }

  isWeather(id: string): boolean {
    return !this.hazards.has(id) && !this.creatures.has(id);
  }

  isFence(id = ""): boolean {
    const thing = this.things.get(id);
    return thing !== undefined && "build" in thing && thing.rules.fence === true;
  }

  /** For any cause that is no hazard, they are a funnel's. */
  verbs(id: string): Verbs {
    const hazard = this.hazards.get(id);
    const verbs = verbsOf(hazard?.rules.look ?? "debris", hazard?.type === "flood");
    return { ...verbs, trail: hazard?.rules.trail?.source ?? verbs.trail };
  }

  cells(n: number): string {
    return cellsWords(this.grid, n);
  }

  place(at: Cell): string {
    const off = offMapWords(this.grid, this.scenario.map, at);
    return off ? `${cellWords(at)}, ${off} of the map` : cellWords(at);
  }

  private introduces(id: string): boolean {
    const isNew = this.topic !== id;
    this.topic = id;
    return isNew;
  }
}
