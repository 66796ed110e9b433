import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { MILL } from "../support/editor.ts";
import { refusal } from "../support/table.ts";

const JSON_TEXT = JSON.stringify(
  { name: "Mill", rules: "square-d20", map: { width: 9, height: 9 }, seed: "a" },
  null,
  2,
);
const WALLS =
  "rules: square-d20\nmap:\n  width: 9\n  height: 9\n  walls: [\n    [[1, 1], [1, 3]],\n    [[2, 1], [2, 3]]\n  ]\nrounds: 2\n";

test.each([
  ["a double quote", MILL.replace("The mill", '"The mill'), /line 2: .*quote \("\)/],
  ["a single quote", MILL.replace("The mill", "'The mill''"), /line 2: .*quote \('\)/],
  ["a quote whose end is escaped", MILL.replace("The mill", '"The mill\\"'), /line 2: .*quote/],
  ["a quote with another far below", `${MILL.replace("The mill", '"The mill')}party: "a"`, /line 2: .*quote/],
  ["a quote in a record", MILL.replace("Ann,", '"Ann,'), /line 8: .*quote/],
  ["a quote in JSON", JSON_TEXT.replace('Mill"', "Mill"), /line 2: .*quote/],
  ["a brace", MILL.replace("20}", "20"), /line 6: .*"\{" that opens here/],
  ["a bracket inside a brace", MILL.replace("[20, 6]", "[20, 6"), /line 8: .*"\[" that opens here/],
  ["a bracket at the end", `${MILL}neutral: [a,\n  b,\n  c`, /line 12: .*"\[" that opens here/],
  ["a bracket in a long list", WALLS.replace("[1, 3]]", "[1, 3]"), /line 6: .*"\[" that opens here/],
  ["a brace in JSON", JSON_TEXT.replace("  },", "  ,"), /line 4: .*"\{" that opens here/],
])("%s that is left open is reported where it opens", (_, text, message) => {
  expect(refusal(text)).toMatch(message);
});

test("a mistake above an open quote is reported first", () => {
  expect(refusal(`${MILL.replace("rounds: 4", "rounds: 4: 5")}party: "a`)).toContain("line 5:");
});

test("quotes and brackets may span lines, and in comments and plain text they open nothing", () => {
  const text = `${WALLS}name: Ann's [mill # "so\ndescription: "one\n  two \\\\"\n`;
  expect(loadScenario(text)).toMatchObject({ name: "Ann's [mill", description: "one two \\" });
});

test("a large file is read whole, unless it is full of mistakes", () => {
  const cells = `    - [1, 1] # ${"x".repeat(100)}\n`.repeat(2000);
  const large = (rest) => `rules: square-d20\nmap:\n  width: 9\n  height: 9\n  fire:\n${cells}${rest}rounds: 7\n`;
  expect(loadScenario(large("")).rounds).toBe(7);
  expect(refusal(large("    - @\n".repeat(3000)))).toContain("line 2006:");
});
