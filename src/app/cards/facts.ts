import { formatDice } from "../../dice/dice.ts";
import type { CreatureSheet } from "../../engine/creatures/sheet.ts";
import { FLOOD_DEPTH } from "../../engine/hazards/shapes/channel.ts";
import type { Rules } from "../../engine/rules.ts";
import { courseWords } from "../../narrate/briefing/briefing.ts";
import { inEffect } from "../../narrate/briefing/in-effect.ts";
import { bonusWords, effectWords, rollOf } from "../../narrate/numbers.ts";
import { Voice } from "../../narrate/voice.ts";
import { absentWords, cellsWords, hazardName, listed, signed, stateWords } from "../../narrate/words.ts";
import { devilOf } from "../../scenario/compile/devils.ts";
import { NEUTRAL } from "../../scenario/resolve/teams.ts";
import { capital, count, term } from "../../scenario/words.ts";
import { fights, mayAttack } from "../../tactics/index.ts";
import type { Layout } from "../../view/layout.ts";
import type { CreaturePose } from "../../view/playback/creature-pose.ts";
import { type Pose, worldAt } from "../../view/playback/pose.ts";
import { thingOf } from "../edit/changes/things.ts";
import { designsIn } from "../edit/design/designs.ts";
import { shapeRows, sizeWords } from "./hazard-facts.ts";
import {
  attackWords,
  bonusesWords,
  byTypeWords,
  healWords,
  multiattackWords,
  rollName,
  teleportWords,
  typicalMark,
} from "./sheet-words.ts";
import { type Facts, type Row, thingFacts } from "./thing-facts.ts";
import { usedAt } from "./used.ts";
import { mphWords } from "./wind-words.ts";

export function poseWords(
  { status, conditions, grip }: CreaturePose,
  { arrives }: CreatureSheet,
  rules: Rules,
): string {
  if (status === "dead") return "dead";
  if (status === "absent") return absentWords({ arrives });
  return [
    ...(status === "down" ? ["down"] : []),
    ...(grip > 0 ? ["held"] : []),
    ...conditions.map((condition) => stateWords(condition, rules)),
  ].join(", ");
}

export function factsOf(layout: Layout, pose: Pose, id: string): Facts {
  const [index, thing] = [layout.indexOf(id), thingOf(layout.scenario, id)];
  if (thing) return thingFacts(layout.scenario, pose, thing);
  return layout.scenario.creatures[index]?.id === id
    ? creatureFacts(layout, pose, index)
    : hazardFacts(layout, pose, index);
}

function creatureFacts({ scenario, grid, heights, creatures }: Layout, pose: Pose, index: number): Facts {
  const sheet = scenario.creatures[index];
  const { settings } = scenario.book;
  const now = pose.creatures[index];
  const [ground, altitude] = [heights.under(creatures[index].footprint, now.at), Math.round(now.altitude)];
  const used = usedAt(scenario, pose, index);
  const those = (test: (other: CreaturePose, id: string) => boolean): string =>
    listed(scenario.creatures.filter(({ id }, i) => test(pose.creatures[i], id)).map(({ name }) => name));
  const rolls = (names: readonly string[] = []): string =>
    names.map((name) => rollName(scenario.book, name)).join(", ");
  const { heals = [], teleport, immune = [] } = sheet;
  // One that only runs still has its attacks to use at the table, unless they are merely the typical adventurer's.
  const attacks = mayAttack(sheet.tactic) || !sheet.borrowed.includes("attacks") ? sheet.attacks : [];
  return {
    title: sheet.name,
    subtitle: [
      sheet.level && `level ${sheet.level}`,
      sheet.size,
      sheet.flying && "flying",
      sheet.team && `team ${sheet.team}`,
      sheet.neutral && sheet.team !== NEUTRAL && NEUTRAL,
      sheet.tactic,
    ]
      .filter(Boolean)
      .join(" · "),
    rows: [
      ["Hit points", `${signed(now.hp)} of ${sheet.hp}${typicalMark(sheet, "hp")}`],
      ...sheet.doubts.map(([key, why]): Row => ["In doubt", `${term(key)}: ${why}`]),
      ["State", poseWords(now, sheet, settings)],
      ["At", new Voice(scenario).place(now.at)],
      ["Ground", ground !== 0 && `${cellsWords(grid, Math.abs(ground))} ${ground > 0 ? "high" : "deep"}`],
      ["Altitude", altitude > 0 && `${cellsWords(grid, altitude)} above the ground`],
      ["Carries", those(({ carriedBy }) => carriedBy === sheet.id)],
      ["Carried by", those((_, id) => now.carriedBy === id)],
      ["Follows", those((_, id) => now.escort === id)],
      ["Leads", those(({ escort }) => escort === sheet.id)],
      ["Roped to", those(({ ropedTo }, id) => ropedTo === sheet.id || now.ropedTo === id)],
      ["Speed", cellsWords(grid, sheet.speed)],
      ["On foot", sheet.walkSpeed !== sheet.speed && cellsWords(grid, sheet.walkSpeed)],
      [
        "Defenses",
        Object.entries(sheet.defenses)
          .map(([name, value]) => `${term(name)} ${value}${typicalMark(sheet, name)}`)
          .join(", "),
      ],
      [
        "Rolls",
        Object.entries(sheet.skills)
          .map(([name, value]) => `${term(name)} ${bonusWords(settings, value)}`)
          .join(", "),
      ],
      ["Advantage", rolls(sheet.advantage)],
      ["Disadvantage", rolls(sheet.disadvantage)],
      ["Bonuses", bonusesWords(scenario.book, sheet)],
      ["Resists", byTypeWords(sheet.resist)],
      ["Immune to", immune.join(", ")],
      [settings.turn === "three-actions" ? "Weak to" : "Vulnerable to", byTypeWords(sheet.vulnerable)],
      [
        settings.turn === "full-attack" ? "Full attack" : "Multiattack",
        attacks.length > 0 && multiattackWords(settings, sheet),
      ],
      ...attacks.map((attack): Row => [capital(attack.name), attackWords(scenario, attack, used)]),
      ...heals.map((heal): Row => [capital(heal.name), healWords(scenario, heal, used)]),
      ...(teleport ? [[capital(teleport.name), teleportWords(scenario, teleport, used)] as const] : []),
      [
        "Friends",
        listed([
          ...(sheet.aid === false ? ["gives no aid"] : []),
          ...(sheet.catches ? ["catches one who is thrown"] : []),
        ]),
      ],
      ["Morale", fights(sheet.tactic) && sheet.morale > 0 && `breaks at ${sheet.morale}% of its hit points`],
      ["Gear for", listed(sheet.gear)],
    ],
    effects: inEffect(scenario, worldAt(pose), sheet.id),
  };
}

function hazardFacts({ scenario, grid }: Layout, pose: Pose, index: number): Facts {
  const hazard = scenario.hazards[index];
  const { start, lasts, changes } = hazard;
  const now = pose.funnels[index];
  const own = hazard.type === "funnel" ? hazard.rules : undefined;
  const funnel = own && now.form ? devilOf(own, now.form, scenario.book) : own;
  const rules = funnel ?? hazard.rules;
  const cells = grid.hex ? "hexes" : "squares";
  const absent = pose.round <= start && start > 1 ? `comes in round ${start}` : "gone";
  return {
    title: capital(hazardName(scenario, hazard)),
    subtitle: `${rules.name} · ${courseWords(hazard)}`,
    rows: [
      ["At", now.presence > 0 ? new Voice(scenario).place(now.at) : absent],
      ["Size", sizeWords({ scenario, grid }, hazard)],
      ["Speed", rules.speed > 0 && cellsWords(grid, rules.speed)],
      ["Wind", funnel?.mph !== undefined && mphWords(funnel.mph)],
      ["Depth", hazard.type === "flood" && cellsWords(grid, hazard.rules.flood.depth ?? FLOOD_DEPTH)],
      ["A devil over", !now.form && listed(own?.forms ?? [])],
      [rules.check ? "Save" : "Attack", rollOf(scenario.book.settings, rules)],
      ["While held", funnel?.whileHeld && effectWords(funnel.whileHeld, cells)],
      ["If caught", effectWords(rules, cells) || (funnel?.carries && "carried along")],
      ["Otherwise", rules.onMiss ? effectWords(rules.onMiss, cells) : funnel?.dodged && "dodges"],
      ["Critically", rules.onCritical && effectWords(rules.onCritical, cells)],
      ...shapeRows({ scenario, grid }, hazard),
      [
        "Around it",
        rules.ring && `${scenario.book.weather[rules.ring.weather].name} for ${cellsWords(grid, rules.ring.reach)}`,
      ],
      ["Lasts", lasts && `${formatDice(lasts)} rounds`],
      [
        "Off the fire",
        funnel?.fade &&
          `fades in ${now.fadesIn === null ? `${formatDice(funnel.fade)} moves` : count(now.fadesIn, "move")}`,
      ],
      // A design has little to do with the kind that it began as.
      [
        "As written",
        !designsIn(scenario).includes(hazard.kind) &&
          changes.map(({ key, written }) => `${term(key)} ${written ?? "none"}`).join(", "),
      ],
    ],
    effects: [],
  };
}
