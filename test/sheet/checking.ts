import { rollsIn } from "../../src/engine/rolls/names.ts";
import { Grid } from "../../src/grid/grid.ts";
import { run } from "../../src/index.ts";
import { Voice } from "../../src/narrate/voice.ts";
import { partsOf } from "../support/sheet.ts";
import { agrees, isPenaltyAsSaid } from "./events.ts";
import {
  AMOUNT,
  capital,
  find,
  isNamed,
  isSame,
  LENGTH,
  numberIn,
  ownPerilIn,
  perilIn,
  repeat,
  testIn,
} from "./reading.ts";

// Holds each roll and target in a fight's events against the numbers that its sheet has for them.

const OUTCOMES = {
  "critical-failure": "criticalHit",
  failure: "hit",
  success: "miss",
  "critical-success": "criticalMiss",
};
const WEATHER_PARTS = {
  gust: /^(Gust|Flyers|Climbers)$/,
  headwind: /^(Headwind|Flying upwind)$/,
  exposure: /^(Exposure|Respite)$/,
};
const GROUND_PARTS = { "fallen-on": /^Collapse/, wreckage: /^Wreckage/, debris: /^Debris/ };

export class SheetChecker {
  /** What did not agree, how many numbers did, and the numbers of the sheet that a roll has borne out. */
  faults = [];
  agreed = 0;
  confirmed = new Set();
  kinds = new Set();
  scenario;
  parts;
  rules;
  grid;
  read = new Map();
  /** By cause and creature: the effects that its last roll may have, and its last throw. */
  due = new Map();

  constructor(scenario, markdown) {
    this.scenario = scenario;
    this.parts = partsOf(markdown);
    this.rules = this.parts.Rules.entries;
    this.grid = new Grid(scenario.map.layout);
  }

  play(seed) {
    this.due = new Map();
    for (const { events } of run(this.scenario, { seed }).rounds)
      for (const event of events) {
        const verdict = isPenaltyAsSaid(this, event) && agrees(this, event);
        if (verdict === undefined && rollsIn(event).length === 0) continue;
        this.kinds.add(`${event.type}/${event.rule}`);
        if (verdict) this.agreed++;
        else this.faults.push(`${verdict === false ? "Not as on the sheet" : "Not read"}: ${JSON.stringify(event)}`);
      }
    return this;
  }

  /** The stat block of a hazard or a weather. */
  blockOf(id) {
    const index = this.scenario.hazards.findIndex((one) => one.id === id);
    const name = capital(new Voice(this.scenario).cause(id).replace(/^the /, ""));
    const [, part] =
      Object.entries(this.parts).find(([heading]) =>
        index < 0 ? heading === name : heading.endsWith(`(${index + 1})`),
      ) ?? [];
    // A second hazard of a kind has only what differs from the first.
    const [, first] = /_As (.*), but for these/.exec(part?.text) ?? [];
    if (first) part.entries = { ...this.parts[first].entries, ...part.entries };
    return part;
  }

  perilOf(text, read = perilIn) {
    if (!this.read.has(text)) this.read.set(text, read(text));
    return this.read.get(text);
  }

  /** The perils that an event may be about. An event with no roll does not say which of a cause's it is. */
  candidates({ by, rule, source }) {
    const matching = (entries, pattern) =>
      Object.entries<string>(entries).flatMap(([label, text]) => (pattern.test(label) ? this.perilOf(text) : []));
    const isUnrolled = rule === "unavoidable" || rule === "helpless";
    const block = this.blockOf(by);
    if (this.scenario.hazards.some(({ id }) => id === by)) {
      const [own, trail] = [this.perilOf(block, ownPerilIn), matching(block.entries, /^Trail$/)];
      return rule === "trail" ? trail : [own, ...(isUnrolled ? trail : []), ...matching(block.entries, /^As a /)];
    }
    if (block)
      return matching(
        block.entries,
        WEATHER_PARTS[rule] ?? (source ? new RegExp(`^${source.replace(/^(a|an|the) /, "")}$`, "i") : /./),
      );
    const attacker = this.scenario.creatures.find(({ id }) => id === by);
    if (!attacker) return matching(this.rules, GROUND_PARTS[rule] ?? /^(Collapse|Wreckage|Debris)/);
    return this.abilitiesOf(by, source).map((text) => this.perilOf(text));
  }

  /** What a creature's notes say of each of its attacks or heals of this name. */
  abilitiesOf(id, name) {
    const [, notes] = Object.entries<string>(this.parts.Creatures.entries).find(([label]) =>
      label.split(/[ ,()]+/).includes(this.rowOf(id).Mark),
    );
    return [
      ...notes.matchAll(new RegExp(`${capital(name)} \\(.*?\\): (.*?)(?= [A-Z][a-z' ]+ \\([^()]*\\):|$)`, "g")),
    ].map(([, text]) => text);
  }

  rowOf(id) {
    return this.parts.Creatures.rows.find(
      ({ Name }) => Name === this.scenario.creatures.find((one) => one.id === id).name,
    );
  }

  /** A contest's bonus and target, without what the moment added to them. */
  plain({ roll, target, penalty, help, defense }) {
    const isPool = roll.dice.endsWith("D") || !roll.dice;
    const [taken, given] = [penalty?.amount ?? 0, help?.amount ?? 0];
    return {
      bonus: (isPool ? Number.parseInt(roll.dice || "0", 10) : roll.plus + taken) - given,
      target: target - (isPool ? taken : 0) - (defense?.amount ?? 0),
    };
  }

  isCheck({ contest, on, skill }, test) {
    if (!contest) return true;
    const { bonus, target } = this.plain(contest);
    const row = this.rowOf(on);
    const own = numberIn(row[capital(skill)] ?? "") + (test?.bySize?.[row.Size?.split(",")[0] ?? "Medium"] ?? 0);
    return (
      target === test?.dc &&
      isNamed(skill, test.skill) &&
      (bonus === own || (contest.roll.dice.endsWith("D") && own < 0))
    );
  }

  isTest(event, { test, text }) {
    if (!event.contest) return true;
    if (event.type === "check") return this.isCheck(event, test);
    const { bonus, target } = this.plain(event.contest);
    const rising = numberIn(/gets ([+−]\d+)D? for each full minute/.exec(text)?.[1] ?? "0");
    const isBonus = rising ? (bonus - test?.bonus) % rising === 0 : bonus === test?.bonus;
    return isBonus && target === numberIn(this.rowOf(event.on)[test.against] ?? "");
  }

  verdict(event) {
    const { by, on, rule, contest, type, hit, critical } = event;
    const entries = this.blockOf(by)?.entries ?? {};
    const own = {
      "hold-on": entries.Wash,
      "get-out": entries["Getting out"],
      escape: entries["While held"],
      climb: this.rules.Climbing,
      "leave-pit": Object.values(this.parts).find((part) => part.entries.Pit)?.entries.Pit,
    };
    if (rule in own) return this.isCheck(event, testIn(own[rule]));
    if (rule === "catch") return this.isCatch(event);
    if (rule === "spot" || rule === "listen") return this.isSpotting(event);
    if (rule === "notice") return entries.Notice.includes(`its ${capital(event.skill)} check beats`);
    if (rule === "first-aid")
      return this.isCheck(event, {
        ...testIn(this.rules["First aid"]),
        ...(/plus the dying/.test(this.rules["First aid"]) && { dc: contest?.target }),
      });
    if (rule === "dig")
      return this.isCheck(event, {
        ...testIn(this.rules.Buried),
        ...(event.target === on && { dc: Number(/(\d+) by itself/.exec(this.rules.Buried)[1]) }),
      });
    const key = `${by}>${on}`;
    if (this.isBowled(event)) return true;
    const agreeing = this.candidates(event).filter((peril) => this.isTest(event, peril));
    const missed = contest?.degree === "critical-failure" ? "criticalMiss" : "miss";
    const outcome =
      type === "check" && contest
        ? OUTCOMES[contest.degree]
        : hit === false
          ? missed
          : critical
            ? "criticalHit"
            : "hit";
    if (contest) for (const { test } of agreeing) this.confirmed.add(test);
    // A pull has no effect, and comes between a hit and the release of one who is held.
    if (rule !== "pull")
      this.due.set(key, {
        effects: agreeing.map(({ effects }) => effects[outcome]),
        isWeapon: rule === "melee" || rule === "ranged",
        critical,
      });
    return agreeing.length > 0;
  }

  /** It is as hard as the hazard's own roll. One who fails badly goes the same way as the victim. */
  isCatch(event) {
    const { by, on, target } = event;
    const holdOn = testIn(this.blockOf(by).entries.Wash);
    const [, skill] = /makes an? (\w+) check/.exec(this.rules.Catching);
    const tests = [holdOn, ...this.candidates({ by, rule: "helpless" }).map(({ test }) => test)];
    this.due.set(`${by}>${on}`, { ...this.due.get(`${by}>${target}`) });
    return tests.some((test) => test && this.isCheck(event, { skill, dc: test.dc ?? 10 + test.bonus }));
  }

  /** The distance adds to the difficulty of a hazard, or of an enemy. */
  isSpotting(event) {
    const bases = [...this.rules.Spotting.matchAll(/at (?:DC|TN) (−?\d+)/g)].map(([, dc]) => numberIn(dc));
    const { target } = this.plain(event.contest);
    const isDue = (base) => (this.rules.Spotting.includes("plus 1 for every") ? target >= base : target === base);
    const skill = capital(event.skill);
    return (
      bases.some(isDue) && this.rules.Spotting.includes(`${skill} check`) && this.isCheck(event, { skill, dc: target })
    );
  }

  /** Whoever a thrown creature strikes takes the same damage again, as one sum. */
  isBowled(event) {
    const { by, on, rule } = event;
    const thrown = this.due.get("struck");
    if (thrown?.by !== by || thrown.on === on || (rule !== "bowled" && rule !== "helpless")) return false;
    this.due.delete("struck");
    this.due.set(`${by}>${on}`, { isBowled: true });
    return thrown.effects.some(({ bowls }) => bowls && this.isCheck(event, bowls));
  }

  /** Whether a number of the sheet, which `pick` takes from an effect that is due, passes a test. */
  isDue({ by, on }, pick, test) {
    const { effects = [] } = this.due.get(`${by}>${on}`) ?? {};
    const held = this.blockOf(by)?.entries["While held"];
    const numbers = [...effects, ...(held ? [this.perilOf(held).effects.hit] : [])]
      .flatMap(pick)
      .filter((one) => one && test(one));
    for (const one of numbers) this.confirmed.add(one);
    return numbers.length > 0;
  }

  damage(event) {
    const { rule, roll, share, blocked, by, on, damageType, amount, resisted } = event;
    const { flown, isBowled, isWeapon, critical } = this.due.get(`${by}>${on}`) ?? {};
    if (rule === "burning") return isSame(roll, find(this.rules["On fire"], `^(${AMOUNT}) `));
    if (rule === "drop") {
      const { fall } = perilIn(this.rules.Falls.replace(/.*deals /, "").replace(", counting", " flown")).effects.hit;
      const most = find(this.rules.Falls, `at most (${LENGTH})`).plus;
      const times = Math.floor(Math.min(most, this.due.get(`fell>${on}`)) / fall.per);
      return isSame(roll, repeat(fall, times)) && (share === 0.5) === this.rules.Falls.includes("halved");
    }
    if (isBowled && !roll.dice) return true;
    if (rule === "collision")
      return this.isDue(
        event,
        (one) => one.collision,
        (one) => one.per === 1 && isSame(roll, repeat(one, Math.min(blocked.cells, one.cap || Infinity))),
      );
    if (damageType === "fall")
      return this.isDue(
        event,
        (one) => one.fall,
        (one) => isSame(roll, repeat(one, one.per ? Math.floor(flown / one.per) : 1)),
      );
    // The rules say what a weapon's critical hit does.
    const doubled =
      isWeapon &&
      critical &&
      (/dice twice/.test(this.rules.Rolls)
        ? (one) => ({ ...repeat(one, 2), plus: one.plus })
        : /then deals double/.test(this.rules.Rolls) && ((one) => repeat(one, 2)));
    const shareOf = (one) =>
      isWeapon && critical && /critical hit deals double/.test(this.rules.Rolls) ? 2 : (one.share ?? 1);
    return this.isDue(
      event,
      (one) => one.damage,
      (one) =>
        isSame(roll, doubled ? doubled(one) : one) &&
        (resisted?.from ?? amount) === Math.floor(roll.total * shareOf(one)) &&
        (damageType ?? "").split(/\W+/).every((word) => word === "and" || one.type.includes(word)) &&
        (rule !== "nonlethal" || one.type.includes("nonlethal")),
    );
  }

  /** The distance that a way on the map takes up. */
  lengthOf(path) {
    const diagonals = path.filter((at, i) => i > 0 && this.grid.stepBetween(path[i - 1], at).diagonal).length;
    return path.length - 1 + (/second diagonal/.test(this.rules["A turn"]) ? diagonals >> 1 : 0);
  }

  thrown(event) {
    const { by, on, distance, direction, from, steps, stoppedBy, heading } = event;
    const due = this.due.get(`${by}>${on}`);
    const path = Array.from({ length: steps + 1 }, (_, i) => this.grid.step(from, this.grid.towards(heading), i));
    if (due) due.flown = stoppedBy ? this.lengthOf(path) : distance.total;
    if (stoppedBy === "creature") this.due.set("struck", { by, on, effects: due.effects });
    const isAimed = (one) => (direction ? this.isOnRose(direction, heading) && !one.isDownwind : one.isDownwind);
    return this.isDue(
      event,
      (one) => isAimed(one) && one.throw,
      (one) => isSame(distance, one),
    );
  }

  isOnRose({ dice, shown }, heading) {
    const point = heading.replace(/(\w)\w+-?/g, "$1").toUpperCase();
    return (
      this.parts.Map.text.includes(`Direction rose: ${dice.slice(1)}.`) &&
      new RegExp(`${shown} ${point}\\b`).test(this.parts.Map.figures)
    );
  }
}
