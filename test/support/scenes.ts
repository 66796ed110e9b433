// The parts of a Foundry scene, given in cells of 100 pixels.

export const wall = (x, rest = {}) => ({ c: [100 * x, 0, 100 * x, 100], move: 20, ...rest });
export const box = (x, y, width, height, rest = {}) => ({
  x: 100 * x,
  y: 100 * y,
  width: 100 * width,
  height: 100 * height,
  ...rest,
});
export const rectangle = (x, y, width, height, rest = {}) => box(x, y, width, height, { type: "rectangle", ...rest });
export const region = (type, shapes, rest = {}, system = {}) => ({ shapes, behaviors: [{ type, system }], ...rest });
export const area = (x0, y0, x1, y1) => ({ from: [x0, y0], to: [x1, y1] });
export const columnsOf = (lines = []) => lines.map(([[x]]) => x);
export const room = (x0, y0, x1, y1) =>
  [
    [x0, y0, x1, y0],
    [x1, y0, x1, y1],
    [x1, y1, x0, y1],
    [x0, y1, x0, y0],
  ].map((c) => ({ c: c.map((n) => 100 * n), move: 20 }));
export const level = (name, bottom, top, src) => ({ _id: name, name, elevation: { bottom, top }, background: { src } });
export const levels = [
  level("Hall", 0, 20, "hall.png"),
  level("Cellar", -10, 0, "cellar.png"),
  level("Loft", 20, 40, "loft.png"),
];
