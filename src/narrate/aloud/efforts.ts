import { succeeds } from "../../engine/perils/contest.ts";
import { tellPeril } from "./blows.ts";
import { type Clause, groupOf, own, type Part, words } from "./grammar.ts";
import type { Passage } from "./passage.ts";
import type { EventOf } from "./scene.ts";
import { byLandmark, destination } from "./where.ts";

// What creatures try to do, for themselves and for each other.

type Told = readonly [words: string | readonly Part[], weight?: Clause["weight"]];

export function tellCheck(passage: Passage, event: EventOf<"check">): void {
  const { scene } = passage;
  const { on, by, rule, target = on, contest } = event;
  const [who, cause, other] = [scene.creature(on), scene.cause(by), scene.creature(target)];
  const isSelf = target === on;
  // For each: how it is told if it works, and if it does not.
  const efforts: Partial<Record<typeof rule, readonly [Told, Told]>> = {
    headwind: [[words`pushes on against ${cause}`, "routine"], [words`makes no headway against ${cause}`]],
    spot: [
      ["keeps watch", "routine"],
      ["peers about", "gm"],
    ],
    listen: [
      ["listens", "routine"],
      ["strains to hear", "gm"],
    ],
    notice: [[words`sees ${cause} coming`], [words`is taken by surprise`]],
    "leave-pit": [["finds a handhold", "routine"], ["scrabbles in vain at the side of the pit"]],
    escape: [[words`breaks free of ${cause}`], [words`struggles in vain against ${cause}`]],
    "hold-on": [["holds on", "routine"], [words`loses ${own(who)} grip`]],
    "get-out": [[words`gets out of ${cause}`, passage.ahead("place") && "routine"], [words`flounders in ${cause}`]],
    "first-aid": [[words`gives ${other} first aid`], [words`tries in vain to give ${other} first aid`]],
    catch: [[words`grabs ${other}`], [words`tries in vain to hold ${other}`]],
    climb: [["finds a foothold", "routine"], [passage.ahead("falls") ? "slips" : "finds no foothold on the cliff"]],
    dig: [
      [isSelf ? "digs free" : words`digs ${other} out`],
      [isSelf ? "struggles in vain to dig free" : words`digs in vain for ${other}`],
    ],
  };
  const told = efforts[rule]?.[contest && succeeds(contest) ? 0 : 1];
  if (!told) tellPeril(passage, event);
  else passage.say(who, told[0], told[1], passage.isSpared && !told[1]);
  if (["first-aid", "dig", "notice"].includes(rule)) passage.actor = on;
}

export function tellRescue(passage: Passage, { rule, by, on, to }: EventOf<"rescue">): void {
  const { scene } = passage;
  const [helper, other] = [scene.creature(by), scene.creature(on)];
  const place =
    to &&
    (destination(scene, scene.stateOf(by).at, to)?.replace(/^(in|on)to/, "$1") ??
      (passage.clauses.length === 0 && byLandmark(scene, to, 1)));
  const told: Record<typeof rule, Parameters<Passage["say"]>> = {
    "pick-up": [helper, scene.pick([words`picks ${other} up`, words`scoops ${other} up`])],
    "put-down": [helper, words`sets ${other} down${place && place !== "out of sight" ? ` ${place}` : ""}`],
    "get-down": [other, "gets down"],
    dropped: [helper, words`loses hold of ${other}`],
    escort: [helper, words`takes charge of ${other}`],
    "escort-ends": [other, words`stops following ${helper}`, "routine"],
    rope: [helper, words`ropes up with ${other}`],
    untie: [helper, words`unties the rope to ${other}`],
    "rope-lost": [helper, words`is no longer roped to ${other}`],
    held: [helper, words`holds ${other} fast`],
    dragged: [helper, "is dragged along too"],
  };
  passage.say(...told[rule]);
  if (["pick-up", "put-down", "escort", "rope", "untie"].includes(rule)) passage.actor = by;
}

export function tellBalk(passage: Passage, { on, rule, by, source, target = on }: EventOf<"balk">): void {
  const { scene } = passage;
  const [who, other] = [scene.creature(on), scene.creature(target)];
  const told: Record<typeof rule, Told> = {
    morale: [words`loses ${own(who)} nerve`],
    "no-shot": [
      words`has no use of ${own(who)} ${source ?? "weapon"}${by ? words` in ${scene.cause(by)}` : ""}`,
      "routine",
    ],
    "too-risky": [words`sees no way to reach ${other} in time`],
    "holds-back": [words`holds back for fear of hitting ${other}`, "routine"],
    "turn-lost": [words`loses ${own(who)} turn`],
    "not-allowed": ["is unable to do what the scenario asks", "gm"],
  };
  passage.say(who, ...told[rule]);
  if (rule === "morale") passage.actor = on;
}

export function tellNotice(passage: Passage, { on, noticed, missed = [], ally }: EventOf<"notice">): void {
  const { scene } = passage;
  const who = scene.creature(on);
  const all = noticed.map((id) => scene.noun(id));
  const seen = all.filter(({ isHidden }) => !isHidden);
  const unseen = all.length > 0 ? all : missed.map(({ id }) => scene.noun(id));
  if (seen.length > 0 && ally !== undefined)
    passage.say(scene.creature(ally), words`warns ${who} of ${groupOf(seen, 4)}`);
  else if (seen.length > 0) passage.say(who, words`spots ${groupOf(seen, 4)}`);
  else if (unseen.length > 0)
    passage.say(who, words`has ${all.length > 0 ? "" : "not "}noticed ${groupOf(unseen, 4)}`, "gm");
}
