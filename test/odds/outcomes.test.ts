import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { BIT } from "../../src/odds/counting/trial.ts";
import { metricOf } from "../../src/odds/outcomes/metric.ts";

const scenario = loadScenario({
  rules: "square-d20",
  map: { width: 9, height: 1 },
  creatures: [
    { id: "mira", team: "party" },
    { id: "bram", team: "party" },
    { id: "g1", name: "Guard", team: "wolf" },
    { id: "g2", name: "Guard", team: "wolf" },
    { id: "g3", name: "Wolf", team: "wolf" },
    { id: "wolf", name: "Fang", team: "wolf" },
  ].map((creature, x) => ({ ...creature, at: [x, 0] })),
});
const DEAD = BIT.down | BIT.dead;
/** Mira is caught and dies, and Bram is thrown and lives. The second guard dies, and g3 is down. The party wins. */
const trial = {
  fates: [BIT.caught | DEAD, BIT.thrown, 0, DEAD, BIT.down, 0],
  already: [0, 0, 0, 0, 0, 0],
  damage: [25, 15, 0, 70, 60, 0],
  winner: 0,
};

function holds(cases, fight = trial) {
  const read = Object.keys(cases).map((text) => [text, metricOf(text, scenario).of(fight) === 1]);
  expect(Object.fromEntries(read)).toEqual(cases);
}

test("a negation is said of each creature that a quantifier takes", () => {
  holds({
    "someone does not die": true,
    "someone doesn't get caught": true,
    "everyone does not die": false,
    "everyone never hits a wall": true,
    "nobody does not die": false,
    "nobody in wolf is not caught": false,
    "nobody does not take more than 10 damage": true,
    "not everyone dies": true,
    "not someone dies": false,
    "the party does not die": false,
  });
});

test.each(["someone", "everyone", "nobody"])('"%s does not die" is "survives", whoever dies', (who) => {
  for (const first of [0, DEAD]) {
    for (const second of [0, DEAD]) {
      const value = (words) => metricOf(`${who} ${words}`, scenario).of({ fates: [first, second] });
      expect(value("does not die")).toBe(value("survives"));
    }
  }
});

test("a team's damage is its sum, and a quantifier's is each creature's own", () => {
  holds({
    "party damage > 30": true,
    "party.damage = 40": true,
    "damage > 30": true,
    "the party takes less than 30 damage": false,
    "someone takes more than 30 damage": false,
    "someone in the party takes more than 20 damage": true,
    "everyone takes less than 30 damage": true,
  });
});

test("all that is said of one subject is said of the same creature", () => {
  holds({
    "mira is caught and survives": false,
    "bram is thrown but not dead": true,
    "bram is caught or dies": false,
    "someone is caught and survives": false,
    "someone is caught and someone survives": true,
    "everyone is caught or thrown": true,
    "nobody hits a wall or dies": false,
    "bram is thrown and (is down or dies)": false,
    "bram is not (caught or thrown)": false,
    "bram (is not caught) or dies": true,
    "mira is caught or thrown and bram dies": false,
    "bram dies or death": true,
    "bram is thrown and damage > 30": true,
  });
});

test("a comma stands for the conjunction that ends its list", () => {
  holds({
    "bram is thrown, caught or dead": true,
    "mira dies, bram dies, or g1 dies": true,
    "mira dies, bram dies and g2 dies": false,
    "mira dies, bram dies": false,
  });
});

test("winning is a team's, and anyone's only where no team is named", () => {
  holds({ "nobody in wolf wins": true, "nobody in the party wins": false, "teams.wolf does not win": true });
  for (const winner of [-1, 0, 1]) {
    const values = ["someone wins", "nobody wins"].map((text) => metricOf(text, scenario).of({ winner }));
    expect(values).toEqual(winner < 0 ? [0, 1] : [1, 0]);
  }
});

test("an id comes before a name, a shared name is all who have it, and a team can be asked for", () => {
  holds({
    "wolf is down": false,
    "guard dies": true,
    "someone in wolf dies": true,
    "teams.wolf.anyDead": true,
    "creatures.wolf.dead": false,
  });
});

test.each([
  ["bram is not caught or thrown", "needs brackets"],
  ["(mira is caught) and survives", 'at "survives" it needs a creature'],
])("%j can be read in two ways, and is refused", (text, message) => {
  expect(() => metricOf(text, scenario)).toThrow(message);
});

test("at the table, a death that has been played already is no news", () => {
  holds(
    {
      "someone dies": false,
      "nobody is down": true,
      "party dies": false,
      "mira dies": true,
      "everyone survives": false,
      "everyone does not die": false,
      "someone in wolf dies": true,
    },
    { ...trial, already: [DEAD, 0, 0, 0, 0, 0] },
  );
});
