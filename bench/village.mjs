// Maps of buildings and objects, for the benchmarks.

/** A roofed house with a door in its west wall. */
function house(x, y, side) {
  const [right, bottom] = [x + side, y + side];
  const area = { from: [x, y], to: [right - 1, bottom - 1] };
  const corners = [
    [x, y],
    [right, y],
    [right, bottom],
    [x, bottom],
    [x, y + 1],
  ];
  return { walls: corners, doors: { from: [x, y], to: [x, y + 1] }, roofs: area, buildings: area };
}

const KINDS = ["tree", "barrel", "cart", "post"];

/** A square map of plots. Each has a house at its top left, and its share of the objects in rows below that. */
export function village({ side, buildings, objects, houseSide = 4 }) {
  const across = Math.ceil(Math.sqrt(buildings));
  const plot = Math.floor(side / across);
  const corner = (i) => [(i % across) * plot + 1, Math.floor(i / across) * plot + 1];
  const houses = Array.from({ length: buildings }, (_, i) => house(...corner(i), houseSide));
  const perRow = Math.floor((plot - 1) / 2);
  const placed = Array.from({ length: objects }, (_, i) => {
    const [[x, y], nth] = [corner(i % buildings), Math.floor(i / buildings)];
    return {
      kind: KINDS[nth % KINDS.length],
      at: [x + (nth % perRow) * 2, y + houseSide + Math.floor(nth / perRow) * 2],
    };
  });
  const lists = Object.keys(houses[0]).map((key) => [key, houses.map((one) => one[key])]);
  return { width: side, height: side, ...Object.fromEntries(lists), objects: placed };
}

/** Every cell is in a terrace, with steps and cliffs between them. */
function terraces(side, size) {
  const across = Math.ceil(side / size);
  return Array.from({ length: across * across }, (_, i) => {
    const [x, y] = [(i % across) * size, Math.floor(i / across) * size];
    return { from: [x, y], to: [x, y].map((at) => Math.min(side, at + size) - 1), height: (i * 7) % 4 };
  });
}

/** Scenarios with as many buildings and objects as a map takes, by name. */
export function groundAtItsLimits(base) {
  // The city's houses cover half of the largest map.
  const city = {
    ...village({ side: 500, buildings: 500, objects: 2000, houseSide: 16 }),
    elevation: terraces(500, 21),
  };
  const town = { ...village({ side: 230, buildings: 500, objects: 2000 }), elevation: terraces(230, 5) };
  const hamlet = { ...village({ side: 60, buildings: 20, objects: 100 }), elevation: terraces(60, 3) };
  // In the lanes that run between its plots.
  const packed = (count, numbers) =>
    Array.from({ length: count }, (_, i) => ({
      at: [i % 60, [0, 12, 24, 36, 48, 11, 23, 35, 47][Math.floor(i / 60)]],
      hp: i % 2 ? 1_000_000 : 20,
      ...numbers,
    }));
  const folk = (count, { buildings }, numbers) =>
    buildings
      .slice(0, count)
      .map(({ from: [x, y] }, i) => ({ at: [x + 1, y + 1], hp: i % 2 ? 1_000_000 : 20, ...numbers }));
  const weather = [{ kind: "hurricane", mph: 200 }];
  const rescuers = { tactic: "rescue", team: "party" };
  const funnels = (count, numbers) =>
    Array.from({ length: count }, (_, i) => ({
      kind: "tornado",
      at: [(i * 37) % 180, (i * 53) % 180],
      mph: 200,
      ...numbers,
    }));
  const huge = funnels(50, { size: 40, speed: 100 });
  const bombers = { ...rescuers, attacks: { radius: 20, range: 60, damage: 1 } };
  return {
    "ground: a calm town": { ...base, map: town },
    "ground: a town in a hurricane": { ...base, map: town, weather },
    "ground: a city in a hurricane": { ...base, map: city, weather },
    "ground: huge funnels in a city": { ...base, map: city, hazards: huge },
    "ground: small funnels in a city": { ...base, map: city, hazards: funnels(50) },
    "ground: a town that flees": { ...base, map: town, hazards: funnels(5), creatures: folk(500, town) },
    "ground: rescuers in a town": {
      ...base,
      map: town,
      weather,
      hazards: funnels(5),
      creatures: folk(50, town, rescuers),
    },
    "ground: 500 rescuers in a hamlet": {
      ...base,
      map: hamlet,
      weather,
      hazards: funnels(2),
      creatures: packed(500, rescuers),
    },
    "ground: bombers in a hamlet": {
      ...base,
      map: hamlet,
      creatures: packed(16, bombers).map((one, i) => ({ ...one, team: i % 2 ? "red" : "blue", tactic: "skirmish" })),
    },
    "ground: all at its limit": { ...base, map: city, weather, hazards: huge, creatures: folk(500, city, bombers) },
  };
}
