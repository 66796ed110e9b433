import {
  BRACED,
  CLIMBING,
  DYING,
  IN_A_PIT,
  ON_FIRE,
  PRONE,
  STABLE,
  WOUNDED,
} from "../../engine/creatures/condition-ids.ts";
import type { Condition } from "../../engine/world.ts";
import { count } from "../../scenario/words.ts";
import { listed, stateWords } from "../words.ts";
import { ifMany, indefinite, type Noun, own, words } from "./grammar.ts";
import type { Passage } from "./passage.ts";
import type { EventOf } from "./scene.ts";

const ADJECTIVES: Record<string, string> = { paralysis: "paralysed", illness: "ill", [IN_A_PIT]: "trapped in a pit" };
const ADVERBS: Record<string, string> = {
  low: "slightly",
  trivial: "slightly",
  moderate: "moderately",
  severe: "severely",
};
/** A condition with such a name is one that a creature suffers, and not one that it is. */
const NOUN = /(ion|ness|sis|ia|ure|bite|shock|fear|poison|fatigue|curse|disease|stroke)$/;

const adjective = (id: string): string => (Object.hasOwn(ADJECTIVES, id) ? ADJECTIVES[id] : id.replaceAll("-", " "));

/** "severely dazed", "frightened 2" or "suffering from exhaustion". */
function conditionAloud({ id, intensity }: Pick<Condition, "id" | "intensity">): string {
  const name = adjective(id);
  const isAdverb = intensity && Object.hasOwn(ADVERBS, intensity) && !NOUN.test(name);
  const graded = isAdverb
    ? `${ADVERBS[intensity]} ${name}`
    : /^\d+$/.test(intensity ?? "")
      ? `${name} ${intensity}`
      : undefined;
  return NOUN.test(name)
    ? `suffering from ${graded ?? [intensity, name].filter(Boolean).join(" ")}`
    : (graded ?? (intensity ? `${name}, at ${intensity} intensity` : name));
}

const hitPoints = (n: number): string => count(n, "hit point");

export function noteHarm(passage: Passage, event: EventOf<"damage" | "status" | "condition">): void {
  // One who falls and is up again at once is told of twice.
  const isRaised = event.rule === "up" && passage.harm?.events.some(({ type }) => type === "status");
  if (passage.harm?.on !== event.on || isRaised) tellHarm(passage);
  passage.harm ??= { on: event.on, wasDown: passage.scene.stateOf(event.on).status === "down", events: [] };
  passage.harm.events.push(event);
}

/** Tells of the damage as one sum, and then of the state that it leaves. */
export function tellHarm(passage: Passage): void {
  const { harm, scene, struck, isSpared } = passage;
  if (!harm) return;
  passage.harm = undefined;
  const victim = scene.creature(harm.on);
  const blow = struck === harm.on ? passage.clauses.at(-1) : undefined;
  const wounds = harm.events.filter((one) => one.type === "damage");
  const status = harm.events.findLast((one) => one.type === "status");
  if (wounds.length > 0) {
    const total = wounds.reduce((sum, { amount }) => sum + amount, 0);
    const types = new Set(wounds.map(({ rule, damageType }) => (rule === "nonlethal" ? rule : damageType)));
    const [only] = types.size === 1 && !types.has("fall") ? types : [];
    // Lightning need not be said to deal lightning damage.
    const type = only && !blow?.subject.name.endsWith(only) && only;
    const amount = words`${total} ${type ? `${type} ` : ""}damage${ifMany(victim, " each")}`;
    const isFirst = !blow && passage.clauses.length === 0;
    if (total === 0) passage.say(victim, "takes no damage", isFirst ? "routine" : undefined);
    else if (blow) blow.parts = words`${blow.parts} for ${amount}`;
    else if (wounds[0].rule === "burning") passage.say(victim, words`burns for ${amount}`);
    else passage.say(victim, words`takes ${amount}`, undefined, isSpared);
  }
  if (status?.status === "dead") {
    if (blow && wounds.length > 0 && !harm.wasDown) passage.conclude(blow.subject, words`kills ${victim}`);
    else passage.conclude(victim, [wounds.length > 0 && !harm.wasDown ? scene.pick(["dies", "is killed"]) : "dies"]);
    return;
  }
  const conditions = harm.events.filter((one) => one.type === "condition");
  tellConditions(passage, victim, conditions, blow?.subject);
  if (!status) return;
  const [dying, wounded] = [DYING, WOUNDED].map((id) => status.conditions.find((one) => one.id === id));
  const isStable = status.conditions.some(({ id }) => id === STABLE);
  const state = isStable ? "stable" : dying && stateWords(dying, scene.scenario.book.settings);
  if (status.status === "up") passage.say(victim, `comes round${wounded ? `, ${conditionAloud(wounded)}` : ""}`);
  else if (harm.wasDown) passage.say(victim, state ? `is ${state === "dying" ? "" : "now "}${state}` : "is still down");
  else if (blow && conditions.length === 0 && !state) passage.conclude(blow.subject, words`brings ${victim} down`);
  else passage.conclude(victim, [`goes down${state ? `, ${/\d$/.test(state) ? "at " : ""}${state}` : ""}`]);
}

/** Where the last clause told of a blow, its `cause` goes on as the subject. */
function tellConditions(passage: Passage, victim: Noun, events: readonly EventOf<"condition">[], cause?: Noun): void {
  const latest = new Map(events.map(({ condition }) => [condition.id, condition]));
  const isProne =
    latest.has(PRONE) && passage.events[0].type !== "brace" && passage.scene.stateOf(victim.key).status === "up";
  const others = [...latest.values()].filter(({ id }) => ![PRONE, BRACED, ON_FIRE].includes(id));
  const states = listed([...(isProne ? [PRONE] : []), ...others.map(conditionAloud)]);
  const hasFallen = passage.events.some(({ type, rule }) => type === "throw" || type === "drop" || rule === "falls");
  const isChange = events.every(({ rule }) => rule !== "condition");
  const becomes = isProne ? "is left" : isChange ? "is now" : latest.has("illness") ? "falls" : "is";
  const told = states !== PRONE ? `${becomes} ${states}` : hasFallen ? "lands prone" : "is knocked prone";
  if (states && cause) passage.say(cause, words`${states === PRONE ? "knocks" : "leaves"} ${victim} ${states}`);
  else if (states) passage.say(victim, told, states === CLIMBING ? "routine" : undefined, passage.isSpared);
  else if (passage.clauses.length === 0 && latest.has(BRACED)) passage.say(victim, "is braced");
  if (latest.has(ON_FIRE)) passage.say(cause ?? victim, cause ? words`sets ${victim} on fire` : "catches fire");
}

export function tellRecover(passage: Passage, { on, rule, condition }: EventOf<"recover">): void {
  const { scene } = passage;
  const who = scene.creature(on);
  if (condition === PRONE) passage.say(who, scene.isAloft(on) ? "gets off the ground" : "gets up", "routine");
  else if (rule === "put-out") passage.say(who, "beats out the flames");
  else if (rule === "douse") passage.say(who, "is no longer on fire");
  else if (rule === "off-the-wall") passage.say(who, words`loses ${own(who)} hold on the wall`);
  else {
    const isPlain = rule === "dug-out" || [BRACED, CLIMBING, IN_A_PIT].includes(condition);
    passage.say(
      who,
      `is no longer ${conditionAloud({ id: condition, intensity: null })}`,
      isPlain ? "routine" : undefined,
    );
    if (rule === "wears-off") passage.topic = rule;
  }
}

export function tellHeal(passage: Passage, { by, on, source = "healing", gained, hp }: EventOf<"heal">): void {
  const { scene } = passage;
  const patient = scene.creature(on);
  const regains =
    gained > 0
      ? words`regains ${hitPoints(gained)}${ifMany(patient, " each")}`
      : hp > 0
        ? "is no better for it"
        : "is past healing";
  if (by !== undefined) {
    const healer = scene.creature(by);
    passage.actor = by;
    passage.say(
      healer,
      words`uses ${/potion|kit|wand|scroll|salve|draught/.test(source) ? indefinite(source) : source}${by === on ? "" : words` on ${patient}`}`,
    );
  }
  passage.say(patient, by === undefined && gained === 0 && hp > 0 ? "is unhurt" : regains);
}

export function tellSetHp(passage: Passage, { on, hp }: EventOf<"set-hp">): void {
  const who = passage.scene.creature(on);
  const change = hp - passage.scene.stateOf(on).hp;
  passage.actor = on;
  if (change === 0) passage.say(who, "is no better and no worse", "routine");
  else
    passage.say(who, words`${change > 0 ? "regains" : "loses"} ${hitPoints(Math.abs(change))}${ifMany(who, " each")}`);
}

const RECOVERY_ROLLS: Record<string, string> = { "death-saves": "death save", "recovery-checks": "recovery check" };

export function tellRecovery(passage: Passage, { on, roll, target, lost }: EventOf<"recovery">): void {
  const who = passage.scene.creature(on);
  const name = RECOVERY_ROLLS[passage.scene.scenario.book.settings.dying];
  const passes = roll.setAside || roll.total >= target;
  if (lost > 0) passage.say(who, words`bleeds for ${hitPoints(lost)}${ifMany(who, " each")}`);
  else passage.say(who, name ? `${passes ? "passes" : "fails"} a ${name}` : "clings to life");
}
