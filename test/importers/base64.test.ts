import { expect, test } from "vitest";
import { fromBase64 } from "../../src/importers/image.ts";

test.each(["", "QUJD", "QUI=", "QQ==", "QUI", "QQ", "QR==", "//+/"])("%j is decoded as a browser does it", (text) => {
  expect(String.fromCharCode(...fromBase64(text))).toBe(atob(text));
});

test.each(["QU*D", "QQ==QQ==", "Q==="])("%j is refused", (text) => {
  expect(() => fromBase64(text)).toThrow();
});
