import type { Immutable } from "immer";
import { ROOF } from "../../engine/ground/buildings.ts";
import { type Contest, type Penalty, succeeds } from "../../engine/perils/contest.ts";
import type { AttackEvent, CheckEvent, DamageEvent, ThrowEvent } from "../../engine/perils/events.ts";
import { sameCell } from "../../grid/cell.ts";
import { capital } from "../../scenario/words.ts";
import type { Voice } from "../voice.ts";
import { aside, conditionWords, listed, rollWords, signed } from "../words.ts";

const HELPLESS = "down, so no roll";

const OTHER_CAUSES = { own: "a trait", "later-attack": "a later attack", braced: "bracing" };

function causesOf(modifier: Immutable<Partial<Penalty>> | undefined, voice: Voice): string {
  const { from = [], conditions = [], targetConditions = [], others = [] } = modifier ?? {};
  const words = (id: string): string => conditionWords({ id, intensity: null });
  return listed([
    ...from.map((id) => voice.cause(id)),
    ...conditions.map((id) => `being ${words(id)}`),
    ...(targetConditions.length > 0 ? [`a target that is ${listed(targetConditions.map(words))}`] : []),
    ...others.map((id) => OTHER_CAUSES[id]),
  ]);
}

function contestWords({ roll, discarded, target, penalty, help, defense }: Immutable<Contest>, voice: Voice): string {
  if (roll.setAside) return rollWords(roll);
  const { pool } = voice.scenario.book.settings;
  const [against, aiding] = [causesOf(penalty, voice), causesOf(help, voice)];
  const isAllWeather = against === causesOf({ from: penalty?.from }, voice);
  const changes = [
    penalty?.amount && `${pool ? "+" : "−"}${penalty.amount} for ${against}`,
    help?.amount &&
      `${help.amount > 0 ? "+" : ""}${signed(help.amount)}${pool ? "D" : ""} for ${causesOf({ others: help.others }, voice)}`,
    defense &&
      `${defense.amount > 0 ? "+" : ""}${signed(defense.amount)} to the defense of one who is ${listed(defense.conditions)}`,
  ].filter((part) => typeof part === "string");
  const twice = !discarded
    ? help?.advantage && penalty?.disadvantage && "advantage and disadvantage cancel out"
    : help?.advantage
      ? `the better of two for ${aiding}`
      : `the worse of two ${isAllWeather ? "in" : "for"} ${against}`;
  const included = changes.length > 0 && `including ${listed(changes)}`;
  return [`${rollWords(roll)} against ${target}`, included, twice].filter(Boolean).join(", ");
}

export function attackSentence(event: Immutable<AttackEvent>, voice: Voice): string {
  const { by, on, rule, hit, contest, confirmation, critical, source, concealment } = event;
  if (rule === "walked-in") return `${voice.Does(on, "walks")} into ${voice.cause(by)}, which hits without a roll.`;
  const verb = critical ? "critically hits" : hit ? "hits" : "misses";
  const concealed =
    concealment &&
    `concealment ${rollWords(concealment.roll)}, ${rule === "concealed" ? "not " : ""}over ${concealment.chance}`;
  const confirmed =
    confirmation && `${critical ? "confirmed by" : "a threat, not confirmed by"} ${contestWords(confirmation, voice)}`;
  const isHelpless = hit && !contest && rule !== "unavoidable" && !event.unavoidable;
  const why = aside(concealed, contest && contestWords(contest, voice), confirmed, isHelpless && HELPLESS);
  if (rule === "melee" || rule === "ranged" || rule === "concealed") {
    return `${voice.creature(by).name} ${verb} ${voice.whom(on)} with the ${source}${why}.`;
  }
  if (rule === "pull") return `${voice.Cause(by)} ${hit ? "gets" : "fails to get"} a grip on ${voice.whom(on)}${why}.`;
  if (rule === "trail")
    return `${voice.Does(on, "is")} in the ${source ?? voice.verbs(by).trail}${contest ? `, which ${verb}` : ""}${why}.`;
  const { hits } = voice.verbs(by);
  const isOwn = hit && !critical && hits !== "hits";
  const does = isOwn ? hits : rule === "unavoidable" ? "catches" : rule === "fallen-on" && hit ? "falls on" : verb;
  return `${source ? capital(source) : voice.Cause(by)} ${does} ${voice.whom(on)}${why}.`;
}

const CHECK_PURPOSES: Partial<Record<CheckEvent["rule"], string>> = {
  headwind: "to move against",
  pull: "against the pull of",
  spot: "to see through",
  listen: "to hear",
  "leave-pit": "to climb out of",
  escape: "to break free of",
  notice: "to act before",
  "hold-on": "to hold on in",
  "get-out": "to get out of",
  bowled: "to duck a body thrown by",
  "first-aid": "to give first aid to",
  catch: "to hold on to",
  climb: "on",
  dig: "to dig",
  "fallen-on": "against the fall of",
};

function objectOfCheck({ by, on, rule, source, target }: Immutable<CheckEvent>, voice: Voice): string {
  if (rule === "spot") return "the weather";
  if (rule === "dig") return target === on || !target ? "free" : `${voice.creature(target).name} out`;
  if (by === ROOF.id) return "the roof";
  if (target) return voice.creature(target).name;
  if (rule === "resist") return `${voice.cause(by)}'s ${source}`;
  return rule === "trail" ? `the ${source ?? voice.verbs(by).trail}` : (source ?? voice.cause(by));
}

export function checkSentence(event: Immutable<CheckEvent>, voice: Voice): string {
  const { on, rule, skill, contest } = event;
  const verb = contest && succeeds(contest) ? "passes" : "fails";
  const how = contest?.degree.startsWith("critical") && !contest.roll.setAside ? ", critically" : "";
  const why = contest ? contestWords(contest, voice) : HELPLESS;
  const what = objectOfCheck(event, voice);
  return `${voice.Does(on, verb)} ${/^[aeiou]/.test(skill) ? "an" : "a"} ${capital(skill)} roll ${CHECK_PURPOSES[rule] ?? "against"} ${what}${how}${aside(why)}.`;
}

export const OBSTACLES = {
  wall: "A wall",
  door: "A door",
  edge: "The edge of the map",
  creature: "Another creature",
  cliff: "A cliff",
  object: "Something in the way",
};

/** Without its subject. */
export function throwSentence(
  { on, by, heading, direction, distance, steps, through, stoppedBy, reached, to }: Immutable<ThrowEvent>,
  voice: Voice,
): string {
  const verb = voice.isWeather(by) ? "blows" : "throws";
  const diagonal = !stoppedBy && steps < distance.total && `${steps} diagonal steps`;
  const flight = `${verb} ${voice.whom(on)} ${voice.cells(Math.max(0, distance.total))} ${heading}${aside(direction, distance, diagonal)}.`;
  const crashes = (through ?? [])
    .map(({ step }) => ` ${voice.Does(on, "breaks")} through a wall after ${step}.`)
    .join("");
  const stop = stoppedBy
    ? ` ${OBSTACLES[stoppedBy]} stops ${voice.whom(on)} ${steps === 0 ? "at once" : `after ${steps}`}.`
    : "";
  const landing = sameCell(reached, to)
    ? voice.Does(on, "lands")
    : `That place is taken, so ${voice.does(on, "lands")} short,`;
  return `${flight}${crashes}${stop} ${landing} at ${voice.place(to)}.`;
}

const RESISTANCES = { immune: "immunity", resist: "resistance", vulnerable: "vulnerability" };

export function damageSentence(
  { on, rule, roll, damageType, share = 1, blocked, amount, resisted, lost, hp }: Immutable<DamageEvent>,
  voice: Voice,
): string {
  const left = `: ${signed(hp)} hp${lost < amount ? (hp < 0 ? ", as this can take it no lower" : ", as it cannot go below 0") : ""}.`;
  const changed = resisted && `${resisted.from} before ${listed(resisted.by.map((one) => RESISTANCES[one]))}`;
  if (rule === "burning") return `${voice.Does(on, "burns")} for ${amount}${aside(roll, changed)}${left}`;
  if (rule === "fall") return `The landing deals ${amount}${aside(roll, changed)}${left}`;
  if (rule === "drop") return `The fall deals ${amount}${aside(roll, changed)}${left}`;
  if (blocked) {
    const capped = blocked.counted < blocked.cells ? `, capped at ${blocked.counted}` : "";
    return `The collision deals ${amount}${aside(`${voice.cells(blocked.cells)} blocked${capped}`, roll, changed)}${left}`;
  }
  const kind = [rule === "nonlethal" && "nonlethal", damageType !== "fall" && damageType, "damage"]
    .filter(Boolean)
    .join(" ");
  const scaled = share !== 1 && (share === 0.5 ? "halved" : share === 2 ? "doubled" : `times ${share}`);
  if (rule === "intervention") return `The GM deals ${voice.whom(on)} ${amount} ${kind}${aside(changed)}${left}`;
  return `${voice.Does(on, "takes")} ${amount} ${kind}${aside(roll, scaled, changed)}${left}`;
}
