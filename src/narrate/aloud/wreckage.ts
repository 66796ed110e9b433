import { sameCell } from "../../grid/cell.ts";
import { ENCLOSURE } from "../places.ts";
import { hazardOrWind } from "./blows.ts";
import { type Noun, thing, words } from "./grammar.ts";
import { partOf } from "./names.ts";
import type { Passage } from "./passage.ts";
import type { EventOf } from "./scene.ts";
import { OBSTACLES, obstacle, way } from "./where.ts";

/** How much of a roof or of the walls goes now, where `before` had gone already. */
function portionWords(now: number, before: number, all: number): string {
  if (all > 0 && before + now >= all) return before > 0 ? "the last of " : "";
  return all > 0 && now * 3 >= all * 2 ? "most of " : before > 0 ? "more of " : "part of ";
}

export function tellRuin(passage: Passage, { rule, by, building: id, openings, walls, roof }: EventOf<"ruin">): void {
  const { scene } = passage;
  const building = id === undefined ? thing("a building") : scene.noun(id);
  const [lost, all] = [scene.losses.get(id ?? "") ?? { roof: 0, walls: 0 }, scene.scenery.sizeOf(id ?? "")];
  const [ofRoof, ofWalls] = [
    portionWords(roof.length, lost.roof, all.roof),
    portionWords(walls.length, lost.walls, all.walls),
  ];
  scene.losses.set(id ?? "", { roof: lost.roof + roof.length, walls: lost.walls + walls.length });
  const cause = hazardOrWind(scene, by, "wreckage");
  [passage.topic, passage.about] = [`wreckage ${by}`, building];
  if (rule === "burnt" || rule === "roof-falls") {
    const name = id === undefined ? "a roof" : `${ofRoof}the roof of ${building.name}`;
    passage.say({ ...building, ...thing(name), sort: undefined }, rule === "burnt" ? "burns away" : "caves in");
    return;
  }
  const isEnclosure = ENCLOSURE.test(building.name);
  if (walls.length > 0 && (scene.voice.isFence(id) || isEnclosure)) {
    const fence: Noun = isEnclosure ? building : { ...building, name: partOf(building.name, "fence") };
    passage.say(cause, words`${scene.voice.isFence(id) ? "flattens" : "breaks down"} ${ofWalls}${fence}`);
    return;
  }
  if (walls.length > 0) {
    passage.say(cause, words`${scene.pick(["rips into", "smashes into", "tears into"], id)} ${building}`);
    const parts =
      ofRoof === ofWalls
        ? `${ofWalls}the walls and the roof`
        : `${ofWalls}the walls${roof.length > 0 ? ` and ${ofRoof}the roof` : ""}`;
    passage.say(cause, `brings down ${roof.length > 0 ? parts : `${ofWalls}the walls`}`);
    // The rest would make the sentence too long to say.
    passage.topic = undefined;
    return;
  }
  if (roof.length > 0)
    passage.say(cause, words`${scene.pick(["tears", "peels", "strips"], id)} ${ofRoof}the roof off ${building}`);
  const { doors: everyDoor } = scene.scenario.map;
  const seen = openings.filter(({ gate }) => !everyDoor[gate]?.hidden);
  const doors = seen.filter(({ gate }) => gate < everyDoor.length).length;
  if (seen.length === 0) {
    if (roof.length === 0) passage.say(cause, words`shakes ${building}`, "routine");
    return;
  }
  const some = (n: number, one: string): string[] => (n > 1 ? [`the ${one}s`] : n > 0 ? [`a ${one}`] : []);
  const blown = [...some(doors, "door"), ...some(seen.length - doors, "window")].join(" and ");
  passage.say(cause, words`blows in ${blown}${roof.length > 0 ? "" : words` of ${building}`}`);
}

export function tellTopple(passage: Passage, event: EventOf<"topple">): void {
  const { scene } = passage;
  const { rule, by, from, to, heading, stoppedBy, struck } = event;
  const [object, cause] = [scene.noun(event.object), hazardOrWind(scene, by, "wreckage")];
  const victim = struck !== undefined && scene.creature(struck);
  [passage.topic, passage.about] = [`wreckage ${by}`, object];
  // It is not in its own way.
  scene.toppled.add(event.object);
  const stop = stoppedBy && obstacle(scene, stoppedBy, to, heading);
  const against = stop !== OBSTACLES.object && stop !== OBSTACLES.creature && stop;
  if (rule === "burnt") passage.say(object, "burns to the ground");
  else if (rule === "overturned") passage.say(cause, words`overturns ${object}`);
  else if (rule === "felled")
    passage.say(
      cause,
      words`${scene.pick(["tears down", "topples", "uproots"].slice(0, /tree|oak/.test(object.name) ? 3 : 2))} ${object}`,
    );
  else if (victim && !victim.isHidden) passage.say(cause, words`hurls ${object} straight at ${victim}`);
  else if (against && !object.sort) passage.say(cause, words`smashes ${object} against ${against}`);
  else if (stoppedBy) passage.say(cause, words`dashes ${object} to pieces`);
  else
    passage.say(
      cause,
      object.sort || sameCell(from, to)
        ? words`sends ${object} flying`
        : words`tosses ${object} ${way(scene, from, to)}`,
    );
}
