import { type Contest, succeeds } from "../../engine/perils/contest.ts";
import type { Grid } from "../../grid/grid.ts";
import { cellsWords, signed } from "../../narrate/words.ts";
import { capital, count } from "../../scenario/words.ts";
import { ACCENT, HARM, PAPER, SAFE } from "../palette.ts";
import type { Beat, Event } from "../playback/timeline.ts";
import { shortName } from "../tokens/token.ts";

interface Words {
  readonly text: string;
  readonly colour: string;
}

/** What is written over a token or a hazard when something happens to it, if anything is. */
export function calloutWords(act: Beat["act"], grid: Grid, forPlayers = false): Words | undefined {
  return publicWords(act, grid) ?? (forPlayers ? withoutNumbers(act) : wordsOf(act));
}

const SPARED = {
  above: "Above it",
  protected: "Protected",
  buried: "Buried",
  cellar: "Safe in shelter",
  "too-large": "Too large to lift",
  weathered: "Already weathered it",
};

const BALKS = {
  morale: "Morale breaks",
  "no-shot": "Cannot shoot",
  "turn-lost": "Loses the turn",
  "not-allowed": "Cannot do that",
  "too-risky": "Too risky",
  "holds-back": "Holds back",
};

const RESCUES: Partial<Record<Event["rule"], string>> = {
  held: "Caught!",
  dragged: "Dragged along!",
  dropped: "Dropped!",
  "rope-lost": "The rope is lost",
};

const CHECKS: Partial<Record<Event["rule"], string>> = {
  "first-aid": "first aid",
  catch: "catch",
  dig: "digging",
  spot: "spotting",
  listen: "listening",
};

const RESISTANCES = { immune: "immune", resist: "resisted", vulnerable: "vulnerable" };

function resistedWords({ resisted }: Extract<Event, { type: "damage" }>): string {
  return resisted?.by.map((one) => RESISTANCES[one]).join(", ") ?? "";
}

function numbersOf(contest: Contest | undefined): string {
  return contest ? `: ${signed(contest.roll.total)} against ${contest.target}` : "";
}

const ALTITUDES = {
  climbs: "Climbs",
  "climbs-down": "Climbs down",
  swoops: "Comes down",
  rises: "Rises",
  falls: "Falls",
};

/** These give nothing away, so the players see them too. */
function publicWords(act: Beat["act"], grid: Grid): Words | undefined {
  if (act.type === "altitude" && act.cells > 0)
    return {
      text: `${ALTITUDES[act.rule]} ${cellsWords(grid, act.cells)}`,
      colour: act.rule === "falls" ? HARM : PAPER,
    };
  if (act.type === "warning") return { text: "Comes next round", colour: ACCENT };
  if (act.type === "walk" && act.rule === "pulled" && act.path.length > 1)
    return { text: `Pulled ${cellsWords(grid, act.path.length - 1)}`, colour: HARM };
  if (act.type === "defend") return { text: "Defends", colour: SAFE };
  if (act.type === "prepared") return { text: "Prepared", colour: SAFE };
  if (act.type === "pit") return { text: `A pit, ${cellsWords(grid, act.depth)} deep`, colour: HARM };
  if (act.type === "brace") return { text: act.rule === "holds-on" ? "Holds on" : "Lies flat", colour: SAFE };
  return act.type === "form" ? { text: `Draws up the ${act.form}`, colour: ACCENT } : undefined;
}

function withoutNumbers(act: Beat["act"]): Words | undefined {
  if (act.type === "attack" || act.type === "check") return wordsOf({ ...act, contest: undefined });
  if (act.type === "damage") return act.resisted && { text: capital(resistedWords(act)), colour: PAPER };
  if (act.type === "heal") return act.by ? { text: "Healed", colour: SAFE } : undefined;
  return ["spared", "dodge", "area", "rescue", "place"].includes(act.type) ? wordsOf(act) : undefined;
}

function wordsOf(act: Beat["act"]): Words | undefined {
  switch (act.type) {
    case "attack": {
      if (act.rule === "unavoidable" || (act.rule === "exposure" && !act.hit)) return undefined;
      const verdict = act.rule === "concealed" ? "Lost in the murk" : act.hit ? "Hit" : "Miss";
      return { text: verdict + numbersOf(act.contest), colour: act.hit ? HARM : SAFE };
    }
    case "check": {
      const passed = act.contest !== undefined && succeeds(act.contest);
      return {
        text: `${capital(CHECKS[act.rule] ?? act.skill)} ${passed ? "passed" : "failed"}${numbersOf(act.contest)}`,
        colour: passed ? SAFE : HARM,
      };
    }
    case "notice":
      return act.rule === "warned" ? { text: "Warned", colour: SAFE } : undefined;
    case "balk":
      return { text: BALKS[act.rule], colour: ACCENT };
    case "spared":
      return { text: SPARED[act.rule], colour: SAFE };
    case "dodge":
      return act.rule === "cornered" ? { text: "Nowhere to dodge", colour: ACCENT } : undefined;
    case "damage": {
      const isImpact = act.rule === "collision";
      const text = [`−${act.lost}`, isImpact && "impact", resistedWords(act)].filter(Boolean).join(" ");
      return { text, colour: isImpact ? ACCENT : HARM };
    }
    case "area":
      return { text: capital(shortName(act.source)), colour: ACCENT };
    case "place":
      return act.source ? { text: capital(shortName(act.source)), colour: ACCENT } : undefined;
    case "rescue": {
      const text = RESCUES[act.rule];
      return text ? { text, colour: act.rule === "held" ? SAFE : HARM } : undefined;
    }
    case "fade":
      return { text: act.roll ? `Fades in ${count(act.roll.total, "move")}` : "Rekindled", colour: ACCENT };
    case "heal":
      return { text: `+${act.gained} hp`, colour: SAFE };
    case "set-hp":
      return { text: `Now ${signed(act.hp)} hp`, colour: PAPER };
    default:
      return undefined;
  }
}
