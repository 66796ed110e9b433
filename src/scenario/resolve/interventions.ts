import { isAction, type ListedAction } from "../../engine/actions/action.ts";
import { DYING } from "../../engine/creatures/condition-ids.ts";
import type { Ability } from "../../engine/creatures/sheet.ts";
import type { GmChange, Intervention } from "../../engine/setup.ts";
import { resolveCondition, warnIfOnlyANote } from "../house-rules/perils.ts";
import { slug } from "../names.ts";
import type { Scenario } from "../scenario.ts";
import type { InterventionEntry } from "../schema/scenario.ts";
import { type Place, within } from "./place.ts";

type Cast = Pick<Scenario, "map" | "creatures" | "hazards">;
type Detail = Exclude<keyof InterventionEntry, "round" | "before" | "after" | "do" | "on">;

/** The keys that each kind of intervention needs, and those that it may have. */
const DETAILS: Record<InterventionEntry["do"], { needs?: Detail; allows?: Detail[] }> = {
  move: { needs: "to" },
  "set-hp": { needs: "hp" },
  damage: { needs: "amount", allows: ["critical", "damageType"] },
  heal: { needs: "amount" },
  add: { needs: "condition" },
  end: { needs: "condition" },
  open: {},
  close: {},
  walk: { needs: "to", allows: ["climb"] },
  attack: { allows: ["target", "to", "with"] },
  "stand-up": {},
  "put-out": {},
  "get-out": {},
  cure: { needs: "target", allows: ["with"] },
  "first-aid": { needs: "target" },
  teleport: { needs: "to" },
  "pick-up": { needs: "target" },
  "put-down": { allows: ["to"] },
  escort: { needs: "target" },
  rope: { needs: "target" },
  "let-go": { needs: "target" },
  brace: {},
  defend: {},
  dig: { needs: "target" },
};

export function resolveIntervention(entry: InterventionEntry, cast: Cast, place: Place): Intervention {
  const { path, findings } = place;
  const { map, creatures, hazards } = cast;
  checkDetails(entry, place);
  const turnOf = (key: "before" | "after"): string | undefined =>
    entry[key] && pickId(entry[key], "creature or hazard", [...creatures, ...hazards], within(place, key));
  if (entry.before && entry.after) findings.error([...path, "after"], 'cannot go with "before"');
  const when = { round: entry.round, before: turnOf("before"), after: turnOf("after") };
  if (entry.do === "open" || entry.do === "close")
    return { ...when, do: entry.do, on: pickId(entry.on, "door", map.doors, within(place, "on")) };

  const on = pickId(entry.on, "creature", creatures, within(place, "on"));
  const arrives = creatures.find(({ id }) => id === on)?.arrives ?? 0;
  if (entry.round < arrives) findings.error([...path, "round"], `${on} does not arrive until round ${arrives}`);
  const what = whatOf(entry, on, cast, place);
  if (!isAction(what)) return { ...when, on, ...what };
  if (when.before || (when.after ?? on) !== on)
    findings.error([...path, when.before ? "before" : "after"], `an action comes in ${on}'s own turn; leave this out`);
  return { ...when, after: on, on, ...what };
}

function pickId(typed: string, what: string, among: readonly { id: string }[], { path, findings }: Place): string {
  return findings.pick(
    path,
    what,
    typed,
    among.map(({ id }) => id),
  );
}

function checkDetails(entry: InterventionEntry, { path, findings }: Place): void {
  const takes = (action: InterventionEntry["do"], key: string): boolean =>
    [DETAILS[action].needs, ...(DETAILS[action].allows ?? [])].includes(key as Detail);
  const { round: _round, before: _before, after: _after, on: _on, do: action, ...details } = entry;
  const needed = action === "attack" && !entry.to ? "target" : DETAILS[action].needs;
  if (action === "attack" && entry.to && entry.target) findings.error([...path, "to"], 'cannot go with "target"');
  if (needed && entry[needed] === undefined) findings.error([...path, needed], `is missing; "do: ${action}" needs it`);
  for (const key of Object.keys(details).filter((one) => !takes(action, one))) {
    const users = (Object.keys(DETAILS) as InterventionEntry["do"][]).filter((other) => takes(other, key));
    findings.error([...path, key], `goes with ${users.map((other) => `"do: ${other}"`).join(" or ")}`);
  }
}

/** A missing key has been reported already, so any value can stand in for it. */
function whatOf(entry: InterventionEntry, on: string, { creatures }: Cast, place: Place): GmChange | ListedAction {
  const { to = [0, 0], hp = 0, amount = 0, critical = false, damageType, condition, target = on } = entry;
  const sheet = creatures.find(({ id }) => id === on);
  const other = (): string => pickId(target, "creature", creatures, within(place, "target"));
  const ability = (what: string, all: readonly Ability[] = []): string | undefined =>
    entry.with &&
    place.findings.pick([...place.path, "with"], what, entry.with, [...new Set(all.map(({ name }) => name))]);
  switch (entry.do) {
    case "walk":
      return { do: "walk", to, ...(entry.climb && { climb: true }) };
    case "move":
    case "teleport":
      return { do: entry.do, to };
    case "set-hp":
      return { do: "set-hp", hp };
    case "damage":
      return { do: "damage", amount, critical, damageType };
    case "heal":
      return { do: "heal", amount };
    case "end":
      if (condition && Object.keys(condition).length > 1)
        place.findings.error([...place.path, "condition"], 'to end a condition, give only its id, such as "prone"');
      return { do: "end", condition: slug(condition?.id ?? "") };
    case "add": {
      const inner = within(place, "condition");
      const added = resolveCondition(condition ?? { id: "" }, inner);
      if (added.id === DYING) place.findings.error(inner.path, 'comes of losing hit points; use "do: damage"');
      if (added.when) place.findings.error([...inner.path, "when"], "goes with a hit, and the GM's condition has none");
      if (condition) warnIfOnlyANote(condition, inner);
      return { do: "add", condition: added };
    }
    case "attack":
      return { do: "attack", ...(entry.to ? { to } : { target: other() }), with: ability("attack", sheet?.attacks) };
    case "cure":
      return { do: "cure", target: other(), with: ability("heal", sheet?.heals) };
    case "put-down":
      return { do: "put-down", to: entry.to };
    case "first-aid":
    case "pick-up":
    case "escort":
    case "rope":
    case "let-go":
    case "dig":
      return { do: entry.do, target: other() };
    default:
      return { do: entry.do };
  }
}
