import { distance } from "fastest-levenshtein";
import { fights } from "../../tactics/index.ts";
import { fold, lookUp } from "../names.ts";
import type { Findings } from "../problems.ts";
import type { Scenario, ScenarioCreature } from "../scenario.ts";
import type { ScenarioFile } from "../schema/scenario.ts";

export const NEUTRAL = "neutral";
const PARTY_NAMES = ["party", "players", "pcs", "heroes"];

type Allegiance = Pick<ScenarioCreature, "team" | "neutral">;

export function isInParty({ party }: Pick<Scenario, "party">, { team, neutral }: Allegiance): boolean {
  return team === party && !neutral;
}

export function isFoeOfParty({ party }: Pick<Scenario, "party">, { team, neutral }: Allegiance): boolean {
  return team !== party && !neutral;
}

/** Settles who is in the party and who is neutral. Both linger at 0 hit points, where their foes die. */
export function resolveTeams(
  sheets: readonly ScenarioCreature[],
  file: Pick<ScenarioFile, "party" | "neutral">,
  findings: Findings,
): Pick<Scenario, "creatures" | "party"> {
  const teams: string[] = [];
  // `Party` and `party` are one team.
  const merged = sheets.map((sheet) => {
    const team = sheet.team && (lookUp(sheet.team, teams) ?? sheet.team);
    if (team && !teams.includes(team)) teams.push(team);
    return { ...sheet, team };
  });
  const named = file.party === undefined ? undefined : findings.pick(["party"], "team", file.party, teams);
  const listed = file.neutral.map((typed, i) => findings.pick(["neutral", i], "team", typed, teams));
  if (named !== undefined && listed.includes(named)) findings.error(["neutral"], `the party, ${named}, is not neutral`);
  const sides = teams.filter((team) => team === named || !(listed.includes(team) || lookUp(team, [NEUTRAL])));
  const isNeutral = ({ team, tactic, neutral, level }: ScenarioCreature): boolean =>
    team === undefined ? neutral || (sides.length > 0 && !fights(tactic) && !level) : !sides.includes(team);
  // One of the ready party that is given no team is one of the players.
  const isPlayer = ({ team, level }: ScenarioCreature): boolean => team === undefined && level !== undefined;

  const known = named ?? sides.find((team) => lookUp(team, PARTY_NAMES));
  const party = known ?? (merged.find(isPlayer) ?? merged.find((sheet) => !isNeutral(sheet)))?.team;
  const creatures = merged.map((sheet) => {
    const neutral = isNeutral(sheet);
    const team = isPlayer(sheet) ? party : sheet.team;
    return { ...sheet, team, neutral, lingers: sheet.lingers || neutral || team === party };
  });
  const [first] = creatures;
  if (known === undefined && first?.neutral && first.team === undefined && !sheets[0].neutral)
    findings.warn(
      ["creatures", 0],
      `${first.id} has no team and does not fight, so is neutral; if it is one of the players, give it "team: party"`,
    );
  warnOfIdleFighter(creatures, findings);
  warnOfMisspeltTeam(creatures, party, findings);
  return { creatures, party };
}

/** A slip in a team's name would turn a hero or a villager into an enemy. */
function warnOfMisspeltTeam(
  creatures: readonly ScenarioCreature[],
  party: string | undefined,
  findings: Findings,
): void {
  const isSlip = (team: string, meant: string): boolean =>
    !/\d/.test(team) && distance(fold(team), fold(meant)) <= Math.floor((meant.length - 1) / 3);
  for (const meant of party === undefined ? [NEUTRAL] : [party, NEUTRAL]) {
    const index = creatures.findIndex(({ team, neutral }) => team && !neutral && team !== party && isSlip(team, meant));
    if (index >= 0)
      findings.warn(
        ["creatures", index, "team"],
        `"${creatures[index].team}" is a side of its own, and an enemy of the others; did you mean "${meant}"?`,
      );
  }
}

function warnOfIdleFighter(creatures: readonly ScenarioCreature[], findings: Findings): void {
  const sides = new Set(creatures.filter(({ neutral }) => !neutral).map(({ team }) => team));
  // One that skirmishes minds the storm, so it needs no foe.
  const index = creatures.findIndex(({ tactic, neutral }) =>
    neutral ? fights(tactic) : tactic === "fight" && sides.size < 2,
  );
  if (index < 0) return;
  const why = creatures[index].neutral
    ? "a neutral attacks nobody, so it shelters"
    : 'there is nobody to fight; put the enemies on another "team"';
  findings.warn(["creatures", index, "tactic"], why);
}
