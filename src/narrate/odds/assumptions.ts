import type { Assumptions, Conduct, StyleOdds } from "../../odds/assumptions.ts";
import type { Odds } from "../../odds/results.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { TacticId } from "../../tactics/index.ts";
import { chanceWords, percent, thousands } from "../figures.ts";
import { listed } from "../words.ts";

/** For one creature or the party, and for several. */
const DOES: Record<TacticId, readonly [string, string]> = {
  still: ["stays put", "stay put"],
  flee: ["flees", "flee"],
  shelter: ["takes shelter", "take shelter"],
  fight: ["stands and fights", "stand and fight"],
  skirmish: ["skirmishes", "skirmish"],
  rescue: ["rescues", "rescue"],
  route: ["follows a route", "follow a route"],
};

/** What the party does: "skirmishes, and helps its fallen", or "has 3 who flee and 1 who rescues". */
function conductWords({ tactics, aid }: Conduct, canHelp: boolean): string {
  const all = Object.values(tactics);
  const kinds = [...new Set(all)];
  const groups = kinds.map((tactic) => {
    const size = all.filter((one) => one === tactic).length;
    return `${size} who ${DOES[tactic][Number(size > 1)]}`;
  });
  const does = kinds.length === 1 ? DOES[kinds[0]][0] : `has ${listed(groups)}`;
  return aid.length > 0 ? `${does}, and helps its fallen` : canHelp ? `${does}, and gives no aid` : does;
}

/** Nothing, unless playing well came out worse than another way on the same seeds. */
function worseSentence({ own, noReaction, playsWell }: Assumptions): string | undefined {
  const [well, passive] = [playsWell, noReaction].map((style) => (style.isOwn ? own : style));
  const others = [
    { ...passive, than: "not reacting" },
    { ...own, than: "what the party does here" },
  ];
  for (const { anyDead, trials, than } of others) {
    if (!anyDead || !well.anyDead || trials !== well.trials || well.anyDead.p <= anyDead.p) continue;
    const doubt = well.anyDead.lo > anyDead.hi ? "" : ", which could be chance";
    return `On those seeds, playing well did worse than ${than}: ${percent(well.anyDead.p)} against ${percent(anyDead.p)}${doubt}.`;
  }
  return undefined;
}

function stylesSentence({ noReaction, playsWell }: Assumptions, ended: Odds["ended"]): string {
  const styles: [string, StyleOdds][] = [
    ["a party that does not react", noReaction],
    ["one that plays well", playsWell],
  ];
  const played = styles.flatMap(([, { isOwn, trials }]) => (isOwn || trials === 0 ? [] : thousands(trials)));
  const missing = ended === "running" ? "still being worked out" : "not yet measured";
  if (styles.every(([, { anyDead, unfitPin }]) => !anyDead && !unfitPin))
    return `The chances for a party that does not react, and for one that plays well, are ${missing}.`;
  const sample = played.length > 0 ? `, on ${listed([...new Set(played)])} of the same seeds` : "";
  // The scenario's own figure comes from all of its fights, and not from the sample.
  const parts = styles.map(([does, { anyDead, isOwn, unfitPin }]) => {
    const figure = anyDead ? chanceWords(anyDead) : unfitPin ? "unknown (a pin does not fit)" : missing;
    return `${figure} for ${does}${isOwn ? ", as here" : ""}`;
  });
  const [first, last] = playsWell.isOwn ? [`${parts[0]}${sample}`, parts[1]] : [parts[0], `${parts[1]}${sample}`];
  return `The chance that someone dies is ${first}, and ${last}.`;
}

/** What the party is taken to do, and how much that matters. */
export function assumptionSentences({ book, creatures }: Scenario, { assumptions, ended, table }: Odds): string[] {
  if (!assumptions) return [];
  const { own } = assumptions;
  const members = creatures.filter(({ id }) => Object.hasOwn(own.tactics, id));
  const canHelp = members.length > 1 && members.some(({ heals }) => book.settings.firstAid || heals?.length);
  const worse = worseSentence(assumptions);
  return [
    `${table ? "From here the" : "The"} party ${conductWords(own, canHelp)}.`,
    stylesSentence(assumptions, ended),
    ...(worse ? [worse] : []),
  ];
}
