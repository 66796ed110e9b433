import type { Form } from "../../engine/ground/events.ts";
import type { Snapshot, Step } from "../../engine/snapshots.ts";
import type { Status } from "../../engine/world.ts";
import type { Cell } from "../../grid/cell.ts";
import type { Shape } from "../../scenario/game/game.ts";
import { isInParty } from "../../scenario/resolve/teams.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { DEVILS } from "../log/ground.ts";
import { Voice } from "../voice.ts";
import { indefinite, type Noun, thing } from "./grammar.ts";
import { creatureName, nameFromId, withArticle } from "./names.ts";
import { Scenery } from "./scenery.ts";

export type Event = Step["events"][number];
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

/** As much of a creature's state as the words depend on. */
interface CreatureState {
  at: Cell;
  hp: number;
  status: Status | "absent";
  altitude: number;
  isHeld: boolean;
  carrying: string | null;
  escort: string | null;
}

/** What a game at the table adds to the scenario, for one of its steps. */
export interface InGame {
  /** The scenario's shape at the time, for the pieces that have since been renamed or removed. */
  readonly past?: Shape;
  readonly hidden?: readonly string[];
  /** The ids of those whom the players do not see during the events with these indices. */
  readonly unseen?: (first: number, last: number) => readonly string[];
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const UNSEEN = "something unseen";

/** Who and what is there, and how it stands, as one round's events are told. */
export class Scene {
  readonly scenario: Scenario;
  readonly scenery: Scenery;
  readonly voice: Voice;
  readonly creatures: Map<string, CreatureState>;
  /** The ids of the objects that are down, and of the hazards that have come. */
  readonly toppled: Set<string>;
  readonly arrived: Set<string>;
  readonly losses: Map<string, { roof: number; walls: number }>;
  /** The last attack on an area, which need not be named again for each of its victims. */
  area: EventOf<"area"> | undefined;
  /** The hazards that have become devils. */
  private readonly forms: Map<string, Form | null>;
  private readonly inHiding = new Map<string, boolean>();
  private readonly round: number;
  private readonly past: Shape | undefined;
  private readonly hidden: ReadonlySet<string>;
  private readonly unseenDuring: InGame["unseen"];
  private unseen: readonly string[] = [];

  constructor(scenario: Scenario, before: Snapshot, { past, hidden, unseen }: InGame = {}) {
    this.scenario = scenario;
    this.scenery = Scenery.of(scenario);
    this.voice = new Voice(scenario);
    this.past = past;
    this.hidden = new Set(hidden);
    this.unseenDuring = unseen;
    this.round = before.round + Number(!before.inRound);
    this.creatures = new Map(
      before.creatures.map(({ id, at, hp, status, altitude, held, carrying, escort }) => [
        id,
        { at, hp, status, altitude, isHeld: held !== null, carrying, escort },
      ]),
    );
    this.toppled = new Set(before.objects.flatMap(({ id, status }) => (status === "toppled" ? id : [])));
    this.arrived = new Set(before.funnels.flatMap(({ id, phase }) => (phase === "coming" ? [] : id)));
    this.forms = new Map(before.funnels.map(({ id, form }) => [id, form]));
    this.losses = new Map(before.buildings.map((one) => [one.id, { roof: one.roofLost, walls: one.wallsDown }]));
  }

  /** One of several ways to say a thing. It is the same all through a round for the same `topic`, so like lines can join. */
  pick<Option>(options: readonly Option[], topic = ""): Option {
    return options[[...topic].reduce((sum, letter) => sum + letter.charCodeAt(0), this.round) % options.length];
  }

  stateOf(id: string): CreatureState {
    const fresh: CreatureState = {
      at: [0, 0],
      hp: 0,
      status: "absent",
      altitude: 0,
      isHeld: false,
      carrying: null,
      escort: null,
    };
    this.creatures.set(id, this.creatures.get(id) ?? fresh);
    return this.creatures.get(id) as CreatureState;
  }

  isAloft(id: string): boolean {
    const { altitude, status } = this.stateOf(id);
    return altitude > 0 || (status === "up" && this.voice.creature(id)?.flying === true);
  }

  creature(id: string): Noun {
    const now = this.voice.creature(id) as ScenarioCreature | undefined;
    const named = this.past?.creatures.find((one) => one.id === id) ?? now;
    const name = named ? creatureName(named, this.scenario.book) : "someone";
    const isHidden = now?.hidden || this.isSecret(id) || this.isInHiding(id, now);
    return { key: id, name, pronoun: now?.pronoun ?? "they", isHidden };
  }

  /** Call with the indices of the first and the last event that are about to be told. */
  lookDuring(first: number, last: number): void {
    this.unseen = this.unseenDuring?.(first, last) ?? [];
  }

  private isSecret(id: string): boolean {
    return this.hidden.has(id) || this.unseen.includes(id);
  }

  /** One who is seen as a passage begins is told of to its end, even if it is thrown into a hidden place. */
  beginPassage(): void {
    this.inHiding.clear();
  }

  /** The players know where their own characters are. */
  private isInHiding(id: string, sheet: ScenarioCreature | undefined): boolean {
    const { scenario } = this;
    if (scenario.map.hidden.length === 0 || (sheet && isInParty(scenario, sheet))) return false;
    this.inHiding.set(id, this.inHiding.get(id) ?? this.scenery.hides([this.stateOf(id).at]));
    return this.inHiding.get(id) as boolean;
  }

  /** A creature, a hazard, a building, an object or a kind of weather. */
  noun(id: string): Noun {
    if (this.creatures.has(id) || this.voice.creature(id)) return this.creature(id);
    const name = this.hazardName(id) ?? this.thingName(id) ?? this.weatherName(id);
    const sort = /^an? (.+)/.exec(name)?.[1];
    const isHidden =
      this.isSecret(id) ||
      this.scenery.things.get(id)?.isHidden ||
      this.scenario.hazards.some((one) => one.id === id && one.hidden);
    return { ...thing(name, id), sort, isHidden };
  }

  /** The same, as what does something to another. The players learn that much even of a hidden one. */
  cause(id: string): Noun {
    const noun = this.noun(id);
    return { ...noun, name: noun.name.replace(/^an? /, "the "), sort: undefined, mask: UNSEEN };
  }

  /** A hazard or the weather, as it is first met: "a tornado", "a second tornado", "heavy rain". */
  newcomer(id: string): Noun {
    const noun = this.noun(id);
    const hazard = this.scenario.hazards.find((one) => one.id === id);
    const bare = noun.name.replace(/^the /, "");
    if (hazard) return hazard.name ? noun : { ...noun, name: indefinite(bare) };
    const isCounted = /(storm|blizzard|hurricane|wind|downpour|snap|nado|gale|squall)$/.test(bare);
    return this.hazardName(id) ? noun : { ...noun, name: isCounted ? indefinite(bare) : bare };
  }

  /** Call once an event has been told. */
  apply(event: Event): void {
    if (event.type === "topple") this.toppled.add(event.object);
    if (event.type === "form") this.forms.set(event.by, event.form);
    if (event.type === "area") this.area = event;
    if (!("on" in event) || event.on === undefined) return;
    const state = this.stateOf(event.on);
    const to = "path" in event ? event.path.at(-1) : "to" in event ? event.to : undefined;
    if (to) state.at = to;
    if (to && state.carrying) this.stateOf(state.carrying).at = to;
    if ("hp" in event) state.hp = event.hp;
    if (event.type === "status") state.status = event.status;
    if (event.type === "altitude") state.altitude = event.altitude;
    if (event.rule === "arrival") state.status = "up";
    if (["hold", "throw"].includes(event.type) || event.rule === "released") state.isHeld = event.type === "hold";
    if (event.type !== "rescue") return;
    if (event.rule === "escort" || event.rule === "escort-ends")
      state.escort = event.rule === "escort" ? event.by : null;
    else if (event.rule === "pick-up") this.stateOf(event.by).carrying = event.on;
    else if (["put-down", "get-down", "dropped"].includes(event.rule)) this.stateOf(event.by).carrying = null;
  }

  /** It is "the first tornado" only once a second has come, which would otherwise be given away. */
  private hazardName(id: string): string | undefined {
    const { hazards } = this.scenario;
    const hazard = hazards.find((one) => one.id === id);
    const then = this.past?.hazards.find((one) => one.id === id)?.name;
    if (then && then !== (hazard?.name ?? `The ${hazard?.rules.name}`)) return withArticle(then);
    if (!hazard || hazard.name) return hazard?.name && withArticle(hazard.name);
    const form = this.forms.get(id);
    if (form) return `the ${DEVILS[form]}`;
    const { name } = hazard.rules;
    const alike = hazards
      .filter(
        (one) => one === hazard || (!one.name && !one.hidden && one.rules.name === name && this.arrived.has(one.id)),
      )
      .sort((a, b) => a.start - b.start);
    const ordinal = alike.length > 1 && ORDINALS[alike.indexOf(hazard)];
    return ordinal ? `the ${ordinal} ${name}` : `the ${name}`;
  }

  private thingName(id: string): string | undefined {
    const { scenery, past } = this;
    const then = [...(past?.buildings ?? []), ...(past?.objects ?? [])].find((one) => one.id === id);
    if (then?.name) return withArticle(then.name);
    const now = scenery.things.get(id);
    if (now || !then) return now?.name;
    return (
      (then.hasOwnId && nameFromId(id)) ||
      indefinite(then.outline === undefined ? then.kind.replaceAll("-", " ") : "building")
    );
  }

  private weatherName(id: string): string {
    const then = this.past?.weather.find((one) => one.id === id && !one.isRing)?.name;
    return then ? `the ${then}` : this.voice.cause(id);
  }
}
