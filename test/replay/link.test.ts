import fc from "fast-check";
import { expect, test } from "vitest";
import { fragmentOf, readLink } from "../../src/replay/link.ts";

const LINK = {
  text: "name: Åsa's mill ⛈\nmap: {width: 9, height: 9}\n",
  seed: "a&b=c #1",
  moment: 2.5,
  digest: "0123456789abcdef",
  version: 2,
};

test("a link gives back its scenario, seed, moment and digest", () => {
  const words = fc.string({ unit: "grapheme", minLength: 1 }).map((text) => `x${text}`);
  fc.assert(
    fc.property(words, words, (text, seed) => {
      const link = { ...LINK, text, seed };
      expect(readLink(`https://example.com/page#${fragmentOf(link)}`)).toEqual(link);
    }),
    { seed: 5 },
  );
});

test("an address without a fight is no link", () => {
  expect(readLink("https://example.com/page#top")).toBeUndefined();
});

test("a link that was cut short says so, wherever the cut is", () => {
  const fragment = fragmentOf(LINK);
  for (let end = fragment.indexOf("fight=") + 6; end < fragment.length; end++) {
    expect(() => readLink(`#${fragment.slice(0, end)}`)).toThrow("cut short");
  }
});

test("a small link that unpacks to more than a file may hold is refused", () => {
  expect(() => readLink(`#${fragmentOf({ ...LINK, text: "#".repeat(30_000_000) })}`)).toThrow("limit");
});

test("a link of a later format is refused", () => {
  expect(() => readLink(`#${fragmentOf(LINK).replace("v=2", "v=3")}`)).toThrow("a later Stormgrid");
});
