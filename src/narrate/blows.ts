import type { Immutable } from "immer";
import type { AttackEvent, CheckEvent, DamageEvent, ThrowEvent } from "../engine/events.ts";
import { type Contest, succeeds } from "../engine/perils/contest.ts";
import { sameCell } from "../grid/cell.ts";
import { capital } from "../scenario/words.ts";
import type { Voice } from "./voice.ts";
import { aside, conditionWords, listed, rollWords, signed } from "./words.ts";

const HELPLESS = "down, so no roll";

function contestWords({ roll, discarded, target, penalty }: Immutable<Contest>, voice: Voice): string {
  if (roll.setAside) return rollWords(roll);
  const states = (penalty?.conditions ?? []).map((id) => `being ${conditionWords({ id, intensity: null })}`);
  const causes = listed([...(penalty?.from ?? []).map((id) => voice.cause(id)), ...states]);
  const worse = discarded ? `, the worse of two ${states.length > 0 ? "for" : "in"} ${causes}` : "";
  const cost = penalty?.amount
    ? `, including ${voice.scenario.book.settings.pool ? "+" : "−"}${penalty.amount} for ${causes}`
    : "";
  return `${rollWords(roll)} against ${target}${cost}${worse}`;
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
  const isHelpless = hit && !contest && rule !== "unavoidable";
  const why = aside(concealed, contest && contestWords(contest, voice), confirmed, isHelpless && HELPLESS);
  if (rule === "melee" || rule === "ranged" || rule === "concealed") {
    return `${voice.creature(by).name} ${verb} ${voice.whom(on)} with the ${source}${why}.`;
  }
  return `${source ? capital(source) : voice.Cause(by)} ${rule === "unavoidable" ? "catches" : verb} ${voice.whom(on)}${why}.`;
}

const AIMS: Partial<Record<CheckEvent["rule"], string>> = {
  headwind: "to move against",
  escape: "to break free of",
  notice: "to act before",
  "hold-on": "to hold on in",
  "get-out": "to get out of",
  bowled: "to duck a body thrown by",
};

export function checkSentence({ by, on, rule, source, skill, contest }: Immutable<CheckEvent>, voice: Voice): string {
  const verb = contest && succeeds(contest) ? "passes" : "fails";
  const how = contest?.degree.startsWith("critical") && !contest.roll.setAside ? ", critically" : "";
  const why = contest ? contestWords(contest, voice) : HELPLESS;
  return `${voice.Does(on, verb)} ${/^[aeiou]/.test(skill) ? "an" : "a"} ${capital(skill)} roll ${AIMS[rule] ?? "against"} ${source ?? voice.cause(by)}${how}${aside(why)}.`;
}

const OBSTACLES = { wall: "A wall", door: "A door", edge: "The edge of the map", creature: "Another creature" };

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

export function damageSentence(
  { on, rule, roll, damageType, share = 1, blocked, amount, lost, hp }: Immutable<DamageEvent>,
  voice: Voice,
): string {
  const left = `: ${signed(hp)} hp${lost < amount ? ", as it cannot go below 0" : ""}.`;
  if (rule === "burning") return `${voice.Does(on, "burns")} for ${amount}${aside(roll)}${left}`;
  if (rule === "fall") return `The landing deals ${amount}${aside(roll)}${left}`;
  if (blocked) {
    const capped = blocked.counted < blocked.cells ? `, capped at ${blocked.counted}` : "";
    return `The collision deals ${amount}${aside(`${voice.cells(blocked.cells)} blocked${capped}`, roll)}${left}`;
  }
  const kind = [rule === "nonlethal" && "nonlethal", damageType, "damage"].filter(Boolean).join(" ");
  const scaled = share !== 1 && (share === 0.5 ? "halved" : share === 2 ? "doubled" : `times ${share}`);
  if (rule === "intervention") return `The GM deals ${voice.whom(on)} ${amount} ${kind}${left}`;
  return `${voice.Does(on, "takes")} ${amount} ${kind}${aside(roll, scaled)}${left}`;
}
