import { expect, test } from "vitest";
import { validXml } from "../../src/app/odds/valid-xml.ts";

test("a saved plot has no character that XML forbids", () => {
  expect(validXml("a\u0001\u001b\ud800\uffff\n🌪é")).toBe("a\ufffd\ufffd\ufffd\ufffd\n🌪é");
});
