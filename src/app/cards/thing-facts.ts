import { type WindLimits, windLimitFor } from "../../engine/ground/spec.ts";
import { isMarked } from "../../engine/ground/state.ts";
import type { Snapshot, World } from "../../engine/world.ts";
import { Voice } from "../../narrate/voice.ts";
import { listed, thingName } from "../../narrate/words.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario, ScenarioBuilding, ScenarioObject } from "../../scenario/scenario.ts";
import { capital, term } from "../../scenario/words.ts";
import { type Pose, worldAt } from "../../view/playback/pose.ts";
import type { Thing } from "../edit/changes/things.ts";
import { mphWords } from "./wind-words.ts";

export type Row = readonly [name: string, value: string | false | undefined];

/** What the app says about a creature, a hazard, a building or an object at one instant. */
export interface Facts {
  readonly title: string;
  readonly subtitle: string;
  /** Those without a value are not shown. */
  readonly rows: readonly Row[];
  readonly effects: readonly string[];
}

/** The wind at which each part fails: a range, until its quality has been rolled. */
export function limitRows(thing: Thing, quality?: number): [part: string, words: string][] {
  const parts: [string, WindLimits | undefined][] =
    "kind" in thing
      ? [[thing.rules.fixed ? "Falls" : "Blows away", thing.rules.topples]]
      : thing.rules.fence
        ? [["Breaks", thing.rules.walls]]
        : [
            ["Doors, windows fail", thing.rules.openings],
            ["Roof fails", thing.rules.roof],
            ["Walls fail", thing.rules.walls],
          ];
  return parts.map(([part, limits]) => {
    if (!limits) return [part, "never"];
    if (quality !== undefined) return [part, `at ${mphWords(Math.ceil(windLimitFor(limits, quality)))}`];
    return [part, `about ${mphWords(limits[1])}, ${limits[0]}–${limits[2]}`];
  });
}

function qualityAt({ world, played }: Pose, id: string): number | undefined {
  for (const { beat } of played)
    if (beat.act.type === "quality" && beat.act.of === id) return beat.act.roll.setAside ? 100 : beat.act.roll.total;
  return qualityIn(world, id);
}

export function qualityIn(world: Snapshot | undefined, id: string): number | undefined {
  return (world && [...world.buildings, ...world.objects].find((one) => one.id === id)?.quality) ?? undefined;
}

export function thingFacts(scenario: Scenario, pose: Pose, thing: Thing): Facts {
  const quality = qualityAt(pose, thing.id);
  const [subtitle, state] = "kind" in thing ? objectState(scenario, pose, thing) : buildingState(scenario, pose, thing);
  return {
    title: capital(thingName(scenario, thing)),
    subtitle,
    rows: [
      ...state,
      ["Quality", quality !== undefined && `${quality} of 100`],
      ...limitRows(thing, quality),
      ["As written", thing.changes.map(({ key, written }) => `${term(key)} ${written ?? "none"}`).join(", ")],
    ],
    effects: [],
  };
}

function buildingState(scenario: Scenario, pose: Pose, building: ScenarioBuilding): [subtitle: string, rows: Row[]] {
  const [setup, world] = [compile(scenario), worldAt(pose) as World];
  const { openings, walls, roof } = setup.ground.buildings[scenario.map.buildings.indexOf(building)];
  const { name, fence } = building.rules;
  const voice = new Voice(scenario);
  const isLost = ({ gate }: { gate: number }): boolean => world.broken[gate] === true;
  const lost = [
    [openings.filter(isLost).length, openings.length, "doors and windows"],
    [roof.filter((cell) => isMarked({ setup, world }, "roofless", cell)).length, roof.length, "roof"],
    [walls.filter(isLost).length, walls.length, fence ? "length" : "walls"],
  ] as const;
  const losses = lost.flatMap(([gone, all, part], i) => {
    if (gone === 0) return [];
    return gone === all
      ? `all its ${part}`
      : i === 0
        ? `${gone} of its ${all} ${part}`
        : `${gone} of ${voice.cells(all)} of its ${part}`;
  });
  return [fence ? name : `building · ${name}`, [["State", losses.length > 0 ? `has lost ${listed(losses)}` : "whole"]]];
}

function objectState(scenario: Scenario, pose: Pose, object: ScenarioObject): [subtitle: string, rows: Row[]] {
  const { name, size, fixed, blocks, hides, slows, length, shelter } = object.rules;
  const { status, at, heading, smashed } = worldAt(pose).objects[scenario.map.objects.indexOf(object)];
  const voice = new Voice(scenario);
  const isThrown = String(at) !== String(object.at);
  const fate = shelter
    ? "destroyed"
    : fixed
      ? `felled${length ? ` to the ${heading}` : ""}`
      : listed([...(isThrown ? [`thrown ${heading}`] : []), ...(smashed ? ["smashed"] : [])]) || "overturned";
  const does = [
    blocks && `blocks the way${hides ? " and the view" : ""}`,
    slows && !blocks && "is difficult ground",
    fixed && "can be held on to",
    shelter && "is a roof against the weather",
  ].filter((words) => typeof words === "string");
  return [
    `${name} · ${size}`,
    [
      ["State", status === "standing" ? status : fate],
      ["At", voice.place(at)],
      ["It", status === "standing" && listed(does)],
      ["Falls along", status === "standing" && length !== undefined && voice.cells(length)],
    ],
  ];
}
