/**
 * Forty fighters in 15 by 15 rooms of 10 cells, with a wall for each side of a cell as map tools export them: about 4,500.
 * With `door`, the keys of a door, a hundred of the doorways have one.
 */
export function dungeon(door) {
  const walls = [];
  const doors = [];
  for (let line = 0; line <= 150; line += 10)
    for (let along = 0; along < 150; along++) {
      const across = { from: [along, line], to: [along + 1, line] };
      const down = { from: [line, along], to: [line, along + 1] };
      if (along % 10 !== 3 || line % 150 === 0) walls.push(Object.values(across), Object.values(down));
      else if (door && doors.length < 100) doors.push({ ...across, ...door }, { ...down, ...door });
    }
  const creatures = Array.from({ length: 40 }, (_, i) => ({
    id: `c${i}`,
    kind: ["goblin", "archer", "ogre"][i % 3],
    team: i % 2 ? "foes" : "party",
    tactic: "fight",
    at: [5 + ((i * 70) % 150), 6 + 10 * ((i * 4) % 14)],
  }));
  return {
    name: "Bench dungeon",
    rules: "dnd5e",
    map: { width: 150, height: 150, edge: "wall", walls, doors },
    creatures,
  };
}
