import { Editable, loadScenario } from "../../src/index.ts";

/** Makes each change to the text that the one before left. The result is the scenario, with its `text`. */
export function edited(start, ...changes) {
  let text = /^rules:/m.test(start) ? start : `rules: square-d20\n${start}`;
  for (const change of changes) {
    const file = new Editable(text);
    change(file, loadScenario(text));
    text = file.toString();
  }
  return { ...loadScenario(text), text };
}

export const line = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });
export const area = (x, y, toX = x, toY = y) => ({ from: [x, y], to: [toX, toY] });
