import { formatDice } from "../dice/dice.ts";
import type { Rules } from "../engine/rules.ts";
import type { CreatureSheet } from "../engine/sheet.ts";
import { courseWords } from "../narrate/briefing.ts";
import { inEffect } from "../narrate/in-effect.ts";
import { bonusWords, effectWords, perilWords, rollOf } from "../narrate/numbers.ts";
import { Voice } from "../narrate/voice.ts";
import { absentWords, cellsWords, hazardName, listed, signed, stateWords } from "../narrate/words.ts";
import { NEUTRAL } from "../scenario/teams.ts";
import { capital, count, term } from "../scenario/words.ts";
import { fights } from "../tactics/index.ts";
import type { Layout } from "../view/layout.ts";
import { type CreaturePose, type Pose, worldAt } from "../view/pose.ts";

type Row = readonly [name: string, value: string | false | undefined];

/** What the app says about a creature or a hazard at one instant. */
interface Facts {
  readonly title: string;
  readonly subtitle: string;
  /** Those without a value are not shown. */
  readonly rows: readonly Row[];
  readonly effects: readonly string[];
}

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
  const index = layout.indexOf(id);
  return layout.scenario.creatures[index]?.id === id
    ? creatureFacts(layout, pose, index)
    : hazardFacts(layout, pose, index);
}

function creatureFacts({ scenario, grid }: Layout, pose: Pose, index: number): Facts {
  const sheet = scenario.creatures[index];
  const { settings } = scenario.book;
  const now = pose.creatures[index];
  const typical = (key: string): string => (sheet.borrowed.includes(key) ? " (typical)" : "");
  const attacks = sheet.attacks.map((attack): Row => {
    const { name, range } = attack;
    const numbers =
      attack.attack === undefined || !attack.damage
        ? perilWords(settings, attack, "cells")
        : `${bonusWords(settings, attack.attack)}, ${formatDice(attack.damage)}`;
    return [capital(name), `${numbers}${range > 1 ? `, range ${range}` : ""}`];
  });
  return {
    title: sheet.name,
    subtitle: [
      sheet.size,
      sheet.flying && "flying",
      sheet.team && `team ${sheet.team}`,
      sheet.neutral && sheet.team !== NEUTRAL && NEUTRAL,
      sheet.tactic,
    ]
      .filter(Boolean)
      .join(" · "),
    rows: [
      ["Hit points", `${signed(now.hp)} of ${sheet.hp}${typical("hp")}`],
      ["State", poseWords(now, sheet, settings)],
      ["At", new Voice(scenario).place(now.at)],
      ["Speed", cellsWords(grid, sheet.speed)],
      ["On foot", sheet.walkSpeed !== sheet.speed && cellsWords(grid, sheet.walkSpeed)],
      [
        "Defenses",
        Object.entries(sheet.defenses)
          .map(([name, value]) => `${term(name)} ${value}${typical(name)}`)
          .join(", "),
      ],
      [
        "Rolls",
        Object.entries(sheet.skills)
          .map(([name, value]) => `${term(name)} ${bonusWords(settings, value)}`)
          .join(", "),
      ],
      ...(fights(sheet.tactic) ? attacks : []),
      ["Morale", fights(sheet.tactic) && sheet.morale > 0 && `breaks at ${sheet.morale}% of its hit points`],
      ["Gear for", listed(sheet.gear)],
    ],
    effects: inEffect(scenario, worldAt(pose), sheet.id),
  };
}

function hazardFacts({ scenario, grid }: Layout, pose: Pose, index: number): Facts {
  const hazard = scenario.hazards[index];
  const { rules, size, start, lasts, changes } = hazard;
  const funnel = hazard.type === "funnel" ? hazard.rules : undefined;
  const now = pose.funnels[index];
  const cells = grid.hex ? "hexes" : "squares";
  const absent = pose.round <= start && start > 1 ? `comes in round ${start}` : "gone";
  return {
    title: capital(hazardName(scenario, hazard)),
    subtitle: `${rules.name} · ${courseWords(hazard)}`,
    rows: [
      ["At", now.presence > 0 ? new Voice(scenario).place(now.at) : absent],
      ["Size", grid.hex ? cellsWords(grid, size) : `${size} × ${size} squares`],
      ["Speed", cellsWords(grid, rules.speed)],
      [rules.check ? "Save" : "Attack", rollOf(scenario.book.settings, rules)],
      ["While held", funnel?.whileHeld && effectWords(funnel.whileHeld, cells)],
      ["If caught", effectWords(rules, cells) || (funnel?.carries && "carried along")],
      ["Otherwise", rules.onMiss ? effectWords(rules.onMiss, cells) : funnel?.dodged && "dodges"],
      ["Critically", rules.onCritical && effectWords(rules.onCritical, cells)],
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
      ["As written", changes.map(({ key, written }) => `${term(key)} ${written ?? "none"}`).join(", ")],
    ],
    effects: [],
  };
}
