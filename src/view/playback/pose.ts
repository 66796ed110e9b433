import type { Snapshot } from "../../engine/snapshots.ts";
import { cellNumber, type Point } from "../../grid/cell.ts";
import type { Compass } from "../../grid/compass.ts";
import { placeIn, stepsIn } from "../hazards/places.ts";
import { between, clamp, type Layout, smooth } from "../layout.ts";
import { type CreaturePose, leaveWall, moveLoad, playAltitude, playHealth, playRescue } from "./creature-pose.ts";
import { arcHeight } from "./flight.ts";
import { type FunnelPose, funnelIn, playTravel } from "./funnel-pose.ts";
import { type Beat, EPSILON, FLIGHT_CURVE, type MoveEvent, type Timeline } from "./timeline.ts";
import type { Collapse } from "./wreckage.ts";

type CreatureState = Snapshot["creatures"][number];

/** A beat that has started, with how far along it is from 0 to 1 and the seconds since it did. */
export interface Played {
  readonly beat: Beat;
  readonly progress: number;
  readonly age: number;
  /** Where the creature that it is about stood when it began. */
  from?: Point;
}

/** Everything at one instant. */
export interface Pose {
  readonly round: number;
  readonly creatures: CreaturePose[];
  readonly funnels: FunnelPose[];
  readonly doors: boolean[];
  readonly broken: Set<number>;
  /** The fires that have gone out since `world`, with the seconds since each did. */
  readonly doused: Map<number, number>;
  /** The cells that have lost their roof since `world`, and those that rubble has come to, by `cellNumber`. */
  readonly roofless: Set<number>;
  readonly rubble: Set<number>;
  /** The objects that have come to rest since `world`, by index. */
  readonly toppled: Map<number, Snapshot["objects"][number]>;
  readonly wind: Compass | null;
  /** This round's, since weather changes as a round starts. */
  readonly weather: Snapshot["weather"];
  readonly pits: NonNullable<Snapshot["pits"]>[number][];
  /** The snapshot that it starts from. */
  readonly world: Snapshot;
  /** This round's beats so far. */
  readonly played: Played[];
  /** The funnel move in progress. */
  move: { event: MoveEvent; age: number } | undefined;
}

/** Starts from the last snapshot and plays the round's events up to `time`. It remembers nothing, so seeking is exact. */
export function poseAt(timeline: Timeline, time: number): Pose {
  const { layout } = timeline;
  const round = timeline.roundAt(time);
  const { end, beats, trailChanges } = timeline.rounds[round];
  const over = time >= end;
  const { world } = timeline.rounds[over ? round : round - 1];
  const pose: Pose = {
    round,
    creatures: world.creatures.map(({ at, hp, status, conditions, held, carriedBy, escort, ropedTo, altitude }, i) => ({
      at,
      point: (layout.creatures[layout.indexOf(carriedBy ?? "")] ?? layout.creatures[i]).middle(at),
      height: 0,
      altitude,
      spin: 0,
      hp,
      status,
      conditions,
      captor: held?.funnel ?? -1,
      grip: held ? 1 : 0,
      carriedBy,
      escort,
      ropedTo,
      ride: carriedBy ? 1 : 0,
      scale: 1,
    })),
    funnels: world.funnels.map((_, i) => funnelIn(layout, world, i, round)),
    doors: [...world.doors],
    broken: new Set(Object.keys(world.broken).map(Number)),
    doused: new Map(),
    roofless: new Set(),
    rubble: new Set(),
    toppled: new Map(),
    wind: timeline.rounds[round].world.wind,
    weather: timeline.rounds[round].world.weather,
    pits: [...(world.pits ?? [])],
    world,
    played: [],
    move: undefined,
  };
  for (const beat of over ? [] : beats) {
    const age = time - beat.start;
    if (age < 0) continue;
    const played = { beat, age, progress: progressOf(age, beat.duration) };
    pose.played.push(played);
    play(pose, layout, played);
  }
  for (const change of over ? [] : trailChanges.filter(({ start }) => start <= time)) {
    const { trail } = pose.funnels[change.funnel];
    trail.changes.push(change);
    trail.share = progressOf(time - change.start, change.duration);
  }
  return pose;
}

/** A pause between two turns is `EPSILON` before the second, and must find the first one over. */
function progressOf(age: number, duration: number): number {
  return age > duration - 2 * EPSILON ? 1 : age / duration;
}

/** The pose as a world, for asking the rules how things stand at this instant. */
export function worldAt(pose: Pose): Snapshot {
  const { world, round, doors, broken, creatures, funnels, wind, toppled } = pose;
  const loads = new Map(creatures.map(({ carriedBy }, i) => [carriedBy, world.creatures[i].id]));
  return {
    ...world,
    round,
    doors,
    wind,
    weather: pose.weather,
    ...(pose.pits.length > 0 && { pits: pose.pits }),
    broken: withKeys({}, broken),
    roofless: withKeys(world.roofless, pose.roofless),
    rubble: withKeys(world.rubble, pose.rubble),
    objects: toppled.size > 0 ? world.objects.map((state, i) => toppled.get(i) ?? state) : world.objects,
    creatures: world.creatures.map((state, i) => ({
      ...state,
      ...sinceSnapshot(pose, state),
      at: creatures[i].at,
      altitude: Math.round(creatures[i].altitude),
      status: creatures[i].status,
      conditions: creatures[i].conditions,
      carrying: loads.get(state.id) ?? null,
      carriedBy: creatures[i].carriedBy,
      escort: creatures[i].escort,
      ropedTo: creatures[i].ropedTo,
    })),
    funnels: world.funnels.map((state, i) => ({
      ...state,
      at: funnels[i].at,
      cells: funnels[i].cells,
      // A trail fades only as a round ends.
      trail: [
        ...state.trail,
        ...funnels[i].trail.changes.flatMap(({ cells, fades }) => (fades ? [] : { until: null, cells })),
      ],
      form: funnels[i].form,
      phase: funnels[i].presence > 0 ? "down" : "gone",
    })),
  };
}

/** What a creature has noticed so far, and whether it has taken Defend. */
function sinceSnapshot({ played, round }: Pose, { id, noticed }: CreatureState): Partial<CreatureState> {
  const own = played.flatMap(({ beat: { act } }) => ("on" in act && act.on === id ? [act] : []));
  const found = own.flatMap((act) =>
    act.type === "notice" ? act.noticed : act.type === "attack" || act.type === "check" ? act.by : [],
  );
  return {
    ...(found.length > 0 && { noticed: [...(noticed ?? []), ...found] }),
    ...(own.some(({ type }) => type === "defend") && { defendedIn: round }),
  };
}

function withKeys(record: Snapshot["rubble"], keys: ReadonlySet<number>): Snapshot["rubble"] {
  return keys.size > 0 ? { ...record, ...Object.fromEntries([...keys].map((key) => [key, true])) } : record;
}

function playCollapse(pose: Pose, { scenario: { map } }: Layout, act: Collapse): void {
  for (const gate of act.gates ?? []) pose.broken.add(gate);
  for (const cell of act.roof ?? []) pose.roofless.add(cellNumber(map, cell));
  for (const cell of act.rubble ?? []) pose.rubble.add(cellNumber(map, cell));
  if (act.object) pose.toppled.set(act.object.index, act.object.state);
  if (act.funnel !== undefined) pose.funnels[act.funnel].hasDebris = true;
}

function play(pose: Pose, layout: Layout, played: Played): void {
  const { act } = played.beat;
  const { map } = layout.scenario;
  if (act.type === "pit") pose.pits.push({ cells: act.cells, depth: act.depth, dc: act.dc });
  if (act.type === "door") pose.doors[map.doors.findIndex(({ id }) => id === act.door)] = act.open;
  else if (act.type === "collapse") playCollapse(pose, layout, act);
  else if (act.type === "douse") for (const cell of act.cells) pose.doused.set(cellNumber(map, cell), played.age);
  else if (act.type === "travel") playFunnel(pose, layout, layout.indexOf(act.move.by), played);
  else if (act.type === "rescue") playRescue(pose.creatures, layout, act, played.progress);
  else if ("on" in act && act.on !== undefined) {
    const index = layout.indexOf(act.on);
    played.from = pose.creatures[index].point;
    leaveWall(pose.creatures[index], layout.scenario.creatures[index].flying, act, played.progress);
    playCreature(pose, layout, index, played);
    moveLoad(pose.creatures, layout, index, act);
  } else if ("by" in act && act.by !== undefined) playFunnel(pose, layout, layout.indexOf(act.by), played);
}

function playFunnel(
  pose: Pose,
  layout: Layout,
  index: number,
  { beat: { act, duration }, progress, age }: Played,
): void {
  const funnel = pose.funnels[index];
  if (act.type === "touch-down")
    Object.assign(funnel, { presence: smooth(progress) }, progress === 1 && { warning: 0 });
  else if (act.type === "warning") funnel.warning = smooth(progress * 2);
  else if (act.type === "lift") funnel.presence = 1 - smooth(progress);
  else if (act.type === "form") Object.assign(funnel, { form: act.form, formed: smooth(progress) });
  else if (act.type === "fade") funnel.fadesIn = act.roll?.total ?? null;
  else if (act.type === "funnel-move") {
    pose.move = stepsIn(act) > 0 || progress < 1 ? { event: act, age } : undefined;
    // A front swings round before it sets off.
    const first = act.covers && placeIn(act, 0, funnel.front);
    if (first) Object.assign(funnel, progress === 1 ? first : { next: first, share: smooth(progress) });
    for (const held of pose.creatures) if (held.captor === index) held.altitude = 0;
    if (funnel.fadesIn !== null) funnel.fadesIn--;
  } else if (act.type === "travel") {
    const { at, point } = funnel;
    const front = pose.world.funnels[index].waypoint;
    if (playTravel(funnel, layout.funnels[index], act, { progress, duration, front })) pose.move = undefined;
    for (const held of pose.creatures.filter(({ captor }) => captor === index)) {
      held.point = { x: held.point.x + funnel.point.x - point.x, y: held.point.y + funnel.point.y - point.y };
      held.at = layout.grid.step(held.at, layout.grid.offset(at, funnel.at));
    }
  }
}

export function flightShare(progress: number): number {
  return progress ** FLIGHT_CURVE;
}

/** One who goes into a funnel keeps its altitude until the funnel next moves. */
function hasWalkedIn({ played }: Pose, creature: string, funnel: string): boolean {
  const last = played.findLast(({ beat: { act } }) =>
    act.type === "funnel-move"
      ? act.by === funnel
      : (act.type === "walk" || act.type === "place") && act.on === creature,
  );
  return last?.beat.act.type !== "funnel-move";
}

function playCreature(pose: Pose, layout: Layout, index: number, { beat: { act }, progress }: Played): void {
  const creature = pose.creatures[index];
  const body = layout.creatures[index];
  const done = progress === 1;
  switch (act.type) {
    case "walk":
    case "dodge": {
      // One who is pulled holds out at first, and is then whirled off its feet.
      const isPulled = act.rule === "pulled";
      const steps =
        (act.path.length - 1) * (act.type === "dodge" ? smooth(progress) : progress ** (isPulled ? 2.5 : 1));
      if (isPulled) creature.spin = done ? 0 : 0.06 * Math.sin(progress * 5 * Math.PI);
      creature.point = body.along(act.path, steps);
      creature.at = act.path[Math.floor(steps)];
      creature.height = act.type === "dodge" ? 3.6 * progress * (1 - progress) : 0;
      break;
    }
    case "altitude":
      playAltitude(creature, act, progress);
      break;
    case "hold":
      creature.captor = layout.indexOf(act.by);
      creature.grip = smooth(progress);
      if (!hasWalkedIn(pose, act.on, act.by)) creature.altitude *= 1 - progress;
      break;
    case "throw": {
      const share = flightShare(progress);
      creature.point = done ? body.middle(act.to) : between(body.middle(act.from), body.middle(act.reached), share);
      creature.height = arcHeight(act.steps, share);
      creature.spin = done ? 0 : share * 3;
      creature.grip *= 1 - smooth(progress * 2.5);
      if (done) Object.assign(creature, { at: act.to, captor: -1 });
      break;
    }
    case "drop":
    case "place":
      if (act.rule === "teleport") {
        creature.scale = smooth(Math.abs(2 * progress - 1));
        if (progress >= 0.5) Object.assign(creature, { at: act.to, point: body.middle(act.to) });
        break;
      }
      if (act.rule === "arrival") Object.assign(creature, { status: "up", point: body.middle(act.to) });
      creature.point = between(creature.point, body.middle(act.to), smooth(progress));
      if (act.rule !== "no-room") creature.grip *= 1 - progress;
      if (done) Object.assign(creature, { at: act.to }, act.rule !== "no-room" && { captor: -1 });
      break;
    case "attack": {
      if (act.rule !== "melee" || done) break;
      const attacker = pose.creatures[layout.indexOf(act.by)];
      attacker.point = between(attacker.point, creature.point, 0.4 * Math.sin(clamp(progress * 2) * Math.PI));
      break;
    }
    default:
      playHealth(creature, act);
  }
}
