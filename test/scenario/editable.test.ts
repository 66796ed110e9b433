import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Editable, loadScenario, run } from "../../src/index.ts";
import { SHIPPED } from "../support/shipped.ts";

const TEXT = `# The mill, for Friday.
Name: The mill # a working title
rules: square-d20
map: {width: 10, height: 8}

creatures:
  # She holds the door.
  - &guard {id: ann, at: [1, 1], hp: 30} # wounded
  - id: bo
    at: [2, 2]
`;

const changed = (change, text = TEXT) => {
  const file = new Editable(text);
  change(file);
  return file.toString();
};

test("a change keeps every comment, the blank lines and the keys' letter case", () => {
  const text = changed((file) => {
    file.set(["name"], "The weir");
    file.set(["creatures", 0, "at"], [4, 5]);
  });
  expect(text).toBe(TEXT.replace("Name: The mill", "Name: The weir").replace("[1, 1]", "[4, 5]"));
});

test("what is missing on the way to a value is made, and an emptied list is taken out", () => {
  const added = changed((file) =>
    file.push(["map", "walls"], {
      line: [
        [0, 0],
        [3, 0],
      ],
    }),
  );
  expect(loadScenario(added).map.walls).toHaveLength(1);
  expect(changed((file) => file.splice(["map", "walls"], 0, 1), added)).toBe(TEXT);
});

test("a change to one use of an alias leaves the others", () => {
  const text =
    "rules: square-d20\nmap: {width: 9, height: 9}\nhazards:\n- {at: &p [1, 1], kind: tornado}\n- {at: *p, kind: tornado}\n";
  const { hazards } = loadScenario(changed((file) => file.set(["hazards", 1, "at", 0], 5), text));
  expect(hazards.map(({ at }) => at)).toEqual([
    [1, 1],
    [5, 1],
  ]);
});

test.each(["a: b", "# no comment", "[x", "'q", "*star", "two\nlines", "007"])("the name %j stays that text", (name) => {
  expect(new Editable(changed((file) => file.set(["name"], name))).get(["name"])).toBe(name);
});

test("JSON becomes YAML of the same fight", () => {
  const json = JSON.stringify({
    rules: "square-d20",
    map: { width: 9, height: 9 },
    hazards: [{ kind: "tornado", at: [2, 2] }],
  });
  const text = changed(() => {}, json);
  expect(text).toMatch(/^map:/m);
  expect(run(loadScenario(text)).digest).toBe(run(loadScenario(json)).digest);
});

test.each(SHIPPED)("$name is the same fight, with the same comments, once it is written back", ({ path }) => {
  const text = readFileSync(path, "utf8");
  const again = changed(() => {}, text);
  expect(again.match(/^\s*# .*/gm)).toEqual(text.match(/^\s*# .*/gm));
  expect(run(loadScenario(again)).digest).toBe(run(loadScenario(text)).digest);
});

test("creatures that are added to an empty list in brackets get a line each", () => {
  const file = new Editable("rules: dnd5e\nmap: {width: 9, height: 9}\ncreatures: []\n");
  for (const id of ["ann", "bo"]) file.push(["creatures"], { id, hp: 9 });
  expect(file.toString()).toContain("creatures:\n  - {id: ann, hp: 9}\n  - {id: bo, hp: 9}\n");
});

test("a change that adds and removes nothing is no change", () => {
  const file = new Editable(TEXT);
  file.splice(["map", "walls"], undefined, 0);
  file.set(["weather"], undefined);
  expect(file.isChanged).toBe(false);
});
