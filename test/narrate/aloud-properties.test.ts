import fc from "fast-check";
import { expect, test } from "vitest";
import { loadScenario, readOut } from "../../src/index.ts";
import { creatureName } from "../../src/narrate/aloud/names.ts";
import { toldAloud } from "../support/aloud.ts";
import { anyFight } from "../support/arbitrary.ts";
import { SHIPPED } from "../support/shipped.ts";

const UNSAYABLE = {
  dice: /\bd\d|\dd\d|\dD\b|\bDC\b|[+−×=]/,
  "brackets or cells": /[()[\]{}]|\d, ?-?\d|-\d/,
  "a missing value": /undefined|null|NaN|Infinity|false|object Object/,
  "a doubled word": /\b(\p{L}+) \1\b/iu,
  "two articles": /\b(an?|the) (an?|the)\b/i,
  "a wrong article": /\ba [aeiou]|\ban [b-df-hj-np-tv-z]/,
  "stray spaces or stops": / {2}| [,.]|[,.][,.]|^ |[^.]$|(^|\. )\p{Ll}/u,
  "a wrong verb": /\bThey (is|has|\w*[^s\W]s)\b|\b(He|She|It) (are|have)\b/,
  "a wrong plural": /\b1 (squares|hexes|hit points)|\b0 (feet|squares|hexes)/,
};
const UNITS = { feet: /\b(squares?|hex(es)?)\b/, cells: /\d feet\b/ };

function expectSayable(scenario, options?) {
  const inFeet = ["dnd5e", "pf1e", "pf2e-kingmaker"].includes(scenario.book.id);
  const nameOf = (id) =>
    creatureName(
      scenario.creatures.find((one) => one.id === id),
      scenario.book,
    ).toLowerCase();
  const ids = [...scenario.hazards, ...scenario.map.objects, ...scenario.map.buildings, ...scenario.map.doors]
    .map(({ id }) => id)
    .filter((id) => /-/.test(id));
  for (const { events, lines } of toldAloud(scenario, options)) {
    for (const { text, kind } of lines) {
      const faults = Object.entries({ ...UNSAYABLE, "the wrong units": UNITS[inFeet ? "feet" : "cells"] })
        .filter(([, pattern]) => pattern.test(text))
        .map(([fault]) => fault);
      if (ids.some((id) => text.includes(id))) faults.push("an id");
      if (kind !== "gm" && /\bround \d|\d rounds?\b|next round/.test(text)) faults.push("what is to come");
      expect(faults, text).toEqual([]);
    }
    expect(lines.flatMap((line) => line.events).sort((a, b) => a - b)).toEqual(events.map((_, i) => i));
    const read = readOut(lines);
    for (const [i, event] of events.entries()) {
      const isHurt = event.type === "damage" && event.amount > 0;
      if (!isHurt && event.rule !== "dead" && event.rule !== "down") continue;
      const text = read.find((line) => line.events.includes(i))?.text ?? "";
      expect(text.toLowerCase(), JSON.stringify(event)).toContain(nameOf(event.on));
      if (isHurt) expect(text).toMatch(/\d+ [a-z, ]*damage/);
      else expect(text).toMatch(event.rule === "dead" ? /\b(dies?|kills?|killed)\b/ : /down|dying|stable|dies?\b|kill/);
    }
  }
}

test.each(SHIPPED)("$name can be said aloud, and tells every wound, fall and death", ({ scenario }) => {
  for (const seed of [scenario.seed, "a", "b"]) expectSayable(scenario, { seed });
});

// Drawing a fight costs more than telling it, so both tests use the same ones.
const FIGHTS = fc.sample(anyFight, { seed: 1, numRuns: 50 });

test("so can any fight", () => {
  for (const file of FIGHTS) expectSayable(loadScenario(file));
});

test("no hidden creature or hazard is named to the players, and the harm to the others is still told", () => {
  const hiding = (list, name) => list.map((one, i) => (i === 0 ? { ...one, name, hidden: true } : one));
  for (const file of FIGHTS) {
    const scenario = loadScenario({
      ...file,
      creatures: hiding(file.creatures, "Lurker"),
      hazards: hiding(file.hazards, "Doom"),
    });
    for (const { events, lines } of toldAloud(scenario)) {
      const open = lines.filter(({ kind }) => kind !== "gm");
      expect(open.map(({ text }) => text).join("\n")).not.toMatch(/Lurker|Doom/);
      for (const [i, { rule, on, amount }] of events.entries())
        if ((rule === "dead" || (rule === "damage" && amount > 0)) && on !== scenario.creatures[0].id)
          expect(open.find((line) => line.events.includes(i))?.text).toMatch(rule === "dead" ? /die|kill/ : /damage/);
    }
  }
});
