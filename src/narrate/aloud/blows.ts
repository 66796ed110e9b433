import { ROOF } from "../../engine/ground/buildings.ts";
import { succeeds } from "../../engine/perils/contest.ts";
import { capital } from "../../scenario/words.ts";
import { numberWords } from "../words.ts";
import { groupOf, ifMany, indefinite, type Noun, own, type Part, thing, words } from "./grammar.ts";
import { withArticle } from "./names.ts";
import type { Passage } from "./passage.ts";
import type { Event, EventOf, Scene } from "./scene.ts";
import { byLandmark } from "./where.ts";

const SAVES = {
  dnd5e: /^(strength|dexterity|constitution|intelligence|wisdom|charisma)$/,
  others: /^(fortitude|reflex|will)$/,
};

/** What a cause does to those whom it hits, by a word in its name. */
const HITS: readonly (readonly [RegExp, string])[] = [
  [/lightning/, "strikes"],
  [/collapse/, "comes down on"],
  [/debris|block/, "hits"],
  [/hail|sleet/, "pelts"],
  [/cold/, "bites into"],
  [/heat/, "beats down on"],
  [/sand/, "scours"],
  [/fire/, "scorches"],
  [/flood/, "crashes over"],
];

export function isWeapon(event: Event): event is EventOf<"attack"> {
  return event.rule === "melee" || event.rule === "ranged" || event.rule === "concealed";
}

const times = (n: number): string => (n < 2 ? "" : n === 2 ? " twice" : ` ${numberWords(n)} times`);

/** All of a passage's attacks with a weapon, which are on one target. */
export function tellWeapon(passage: Passage, event: EventOf<"attack">): void {
  const { scene } = passage;
  const all = passage.events.filter(isWeapon);
  const { by, on, source, rule } = event;
  const [target, hits] = [scene.creature(on), all.filter(({ hit }) => hit)];
  passage.actor = by;
  if (hits.length === 0) {
    const attacker = scene.creature(by);
    const tries =
      rule === "melee"
        ? ["lunges at", "goes for", "lashes out at"]
        : rule === "ranged"
          ? ["takes aim at"]
          : ["attacks"];
    passage.about = attacker;
    passage.say(attacker, words`${scene.pick(tries)} ${target}`);
    passage.say(attacker, `misses${times(all.length)}`, undefined, true);
    return;
  }
  const attacker = scene.cause(by);
  const weapon =
    attacker.isHidden || !source ? "" : words` with ${own(attacker)} ${source.replace(/^(the|an?) /i, "")}`;
  const criticals = hits.filter(({ critical }) => critical).length;
  const isAllCritical = criticals === hits.length;
  const critical = criticals > 1 ? `${numberWords(criticals)} critical hits` : "a critical hit";
  const blows = isAllCritical
    ? words`lands ${critical} on ${target}`
    : words`${scene.pick(["hits", "strikes"], by)} ${target}${times(hits.length)}`;
  const how = criticals > 0 && !isAllCritical ? `,${times(criticals) || " once"} critically,` : "";
  passage.about = undefined;
  passage.say(attacker, words`${blows}${weapon}${how}`);
  passage.struck = on;
}

export function tellArea(passage: Passage, { by, source, at, takesIn }: EventOf<"area">): void {
  const { scene } = passage;
  const caster = scene.creature(by);
  const seen = takesIn.map((id) => scene.creature(id)).filter(({ isHidden }) => !isHidden);
  const target = seen.length > 0 ? words`on ${groupOf(seen, 5)}` : (byLandmark(scene, at) ?? "on empty ground");
  [passage.actor, passage.about] = [by, undefined];
  passage.say(
    caster,
    words`unleashes ${/(breath|[^s]s)$/.test(source) ? words`${own(caster)} ${source}` : indefinite(source)} ${target}`,
  );
}

/** A lone whirlwind is now and then just "the wind". */
export function hazardOrWind(scene: Scene, id: string, topic: string): Noun {
  const cause = scene.cause(id);
  const hazard = scene.scenario.hazards.find((one) => one.id === id);
  const isWind = hazard?.type === "funnel" && ["debris", "air"].includes(hazard.rules.look) && scene.arrived.size === 1;
  return isWind ? { ...cause, name: scene.pick([cause.name, "the wind"], topic) } : cause;
}

function causeOf(scene: Scene, { by, rule, source }: EventOf<"attack" | "check">): Noun {
  const cause = scene.cause(by);
  if (rule === "trail") return { ...cause, ...thing(`the ${source ?? scene.voice.verbs(by).trail}`) };
  if (rule === "resist") return { ...cause, key: `${by} ${source}`, name: `${cause.name}'s ${source}`, pronoun: "it" };
  return source ? thing(scene.creatures.has(by) ? withArticle(source) : source) : cause;
}

function hitVerb(scene: Scene, { by, rule }: EventOf<"attack" | "check">, cause: Noun, damageType = ""): string {
  if (rule === "fallen-on" || by === ROOF.id) return "comes down on";
  if (rule === "wreckage") return "smashes into";
  if (rule === "pull") return "takes hold of";
  if (["gust", "trail", "resist"].includes(rule)) return damageType === "fire" ? "scorches" : "catches";
  const { hits } = scene.voice.verbs(by);
  if (hits !== "hits") return hits;
  return (
    HITS.find(([name]) => name.test(`${cause.name} ${damageType}`))?.[1] ??
    scene.pick(["batters", "tears at", "lashes"], by)
  );
}

/** The cause as something to escape: "the falling tree", "the lightning". */
function perilOf(scene: Scene, { by, rule, source }: EventOf<"attack" | "check">, cause: Noun): Noun {
  const object = scene.scenario.map.objects.find(({ id }) => id === by);
  if (object)
    return {
      ...cause,
      name: object.name ? cause.name : `the ${object.rules.fixed ? "falling" : "flying"} ${object.rules.name}`,
    };
  if (rule === "fallen-on") return { ...cause, name: "the collapse" };
  return source && rule !== "resist" ? { ...cause, name: withArticle(cause.name) } : cause;
}

function escapeWords(scene: Scene, { rule, on }: EventOf<"attack" | "check">, who: Noun, cause: Noun): Part[] {
  if (rule === "gust") return words`${scene.isAloft(on) ? "holds steady" : words`keeps ${own(who)} feet`} in ${cause}`;
  if (rule === "exposure") return words`endures ${cause}`;
  if (rule === "pull") return words`resists the pull of ${cause}`;
  if (rule === "debris" || rule === "bowled")
    return words`ducks ${rule === "bowled" ? "in time" : "the flying debris"}`;
  return words`${scene.pick(["escapes", "avoids"])} ${cause}`;
}

/** A roll that decides whether a hazard, the weather or a spell gets a creature. */
export function tellPeril(passage: Passage, event: EventOf<"attack" | "check">): void {
  const { scene } = passage;
  const { on, by, rule, source } = event;
  const [who, cause] = [scene.creature(on), causeOf(scene, event)];
  const isHit = event.type === "attack" ? event.hit : !(event.contest && succeeds(event.contest));
  const skill = event.type === "check" && event.contest && rule !== "debris" ? event.skill : "";
  const isSave = SAVES[scene.scenario.book.id === "dnd5e" ? "dnd5e" : "others"].test(skill);
  const save = words`${own(who)} ${capital(skill)} save${ifMany(who, "s")}`;
  const isAnnounced = rule === "resist" && scene.area?.by === by && scene.area.source === source;
  const against = (peril: Noun): Part[] => (isAnnounced ? [] : words` against ${peril}`);
  const hasEffect = passage.ahead("damage", "condition", "throw", "hold", "status", "pulled", "washed", "slide", "pit");
  const isDirect = rule === "resist" || rule === "wreckage" || rule === "fallen-on" || event.step !== undefined;
  const weight = hasEffect || (isDirect && !["debris", "pull"].includes(rule)) ? undefined : "routine";
  if (rule === "walked-in") passage.say(who, words`blunders into ${cause}`);
  else if (!isHit) {
    if (passage.ahead("dodge")) return;
    const peril = perilOf(scene, event, cause);
    const spared = hasEffect ? words`escapes the worst of ${peril}` : escapeWords(scene, event, who, peril);
    passage.say(who, isSave && !weight ? words`makes ${save}${against(peril)}` : spared, weight);
    passage.isSpared = true;
  } else if (rule === "bowled") passage.say(who, "is bowled over");
  else if (rule === "resist" && isSave) passage.say(who, words`fails ${save}${against(cause)}`);
  else {
    if (isSave && hasEffect) passage.say(who, words`fails ${save}`);
    // A throw or a hold has its own words for the blow.
    if (["throw", "hold"].includes(passage.events[passage.index + 1]?.type)) return;
    if (rule === "exposure" && !isSave) passage.topic = `exposure to ${by}`;
    const wound = passage.ahead("damage");
    const verb = hitVerb(scene, event, cause, wound?.type === "damage" ? wound.damageType : undefined);
    passage.say(cause, words`${verb} ${who}`, rule === "pull" ? undefined : weight);
    passage.struck = on;
  }
}
