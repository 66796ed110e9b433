import { scatter } from "../../drawing/scatter.ts";
import { angleOf, shifted, ZERO } from "../../drawing/vectors.ts";
import { type DrawStamp, type HazardArt, type HazardFrame, lifeOf } from "./art.ts";
import { SURFACES } from "./surfaces.ts";

function castShadow(air: DrawStamp, { spots }: HazardFrame, tint: number, length: number, alpha: number): void {
  for (const spot of spots)
    if (spot.lead > 0.5) {
      const { x, y } = shifted(spot, spot.way, length * spot.lead);
      air("glow", {
        x: x + 0.15,
        y: y + 0.25,
        size: spot.size * (2 + length * spot.lead),
        tint,
        alpha: alpha * spot.weight,
      });
    }
}

/** Hard white lumps that tumble forward and throw blocks, with powder streaming behind. */
export const avalanche: HazardArt = {
  surface: { ...SURFACES.snow, rims: [] },
  trail: SURFACES.snow,
  haze: 0xffffff,
  draw({ air }, frame) {
    const { spots, clock, pace } = frame;
    castShadow(air, frame, 0x1b3050, 0.45, 0.5);
    for (const isFront of [false, true])
      for (const spot of spots)
        for (const which of isFront ? [2, 3] : [1]) {
          const { weight, size, way, lead } = spot;
          const life = lifeOf(spot, which, clock, 1.05);
          const full = isFront ? lead * (1.35 + life.random * 0.6) : 1.4 + life.random * 0.5;
          air("billow", {
            ...shifted(life, way, (life.age - 0.65) * 1.1, life.swell * (0.1 + lead * 0.25)),
            size: size * full * weight * life.swell ** 0.4,
            turn: (life.age - 0.5) * (way.x < 0 ? -1.6 : 1.6),
            tint: isFront ? 0xffffff : 0xf0f5fc,
            alpha: Math.min(1, life.swell * 4),
          });
        }
    for (const spot of spots) {
      const { weight, size, way } = spot;
      const life = lifeOf(spot, 0, clock, 1.9);
      air("puff", {
        ...shifted(life, way, -life.age * (2.4 + pace * 2), life.age * 1.1),
        size: size * (1.2 + life.age * 1.5),
        turn: life.random * 7,
        alpha: weight * life.swell * life.age * 0.8,
      });
    }
    for (const spot of spots) {
      const { weight, way, lead, size } = spot;
      const life = lifeOf(spot, 4, clock, 0.9);
      const { age, swell, random } = life;
      air("chunk", {
        ...shifted(life, way, age * (0.8 + lead * 0.5), swell * 0.7),
        size: size * (0.16 + random * 0.3) * (0.6 + lead * 0.6),
        turn: age * 8 + random * 7,
        tint: scatter(spot.seed, 9) < 0.22 ? 0x77706a : 0xeaf6ff,
        alpha: weight * Math.min(1, swell * 4),
      });
    }
  },
};

/** From its dark foot up to its sunlit top. */
const SAND_LEVELS = [0x5c3a17, 0x8f6028, 0xbd8a44, 0xe2b972];

/** A tall dark bank, in layers, with long streaks of grit blowing through it. */
export const sandWall: HazardArt = {
  surface: { ...SURFACES.dunes, rims: [] },
  trail: SURFACES.dunes,
  haze: 0xc79a56,
  draw({ air }, frame) {
    const { spots, clock } = frame;
    castShadow(air, frame, 0x24140a, 0.9, 0.5);
    for (const [level, tint] of SAND_LEVELS.entries())
      for (const spot of spots) {
        const { weight, size, way, seed, edge, lead } = spot;
        if (level < 2 ? edge === 0 : lead === 0 && (seed + level) % 2 === 0) continue;
        const churn = clock * (1.3 + scatter(seed, level)) + scatter(seed, level + 4) * 7;
        // It bulges here and there, and is highest where it leads.
        const bulge = scatter(seed, 12);
        const forward = (0.1 + bulge * 0.5) * lead - level * 0.32 + Math.cos(churn) * 0.16;
        const { x, y } = shifted(spot, way, forward, level * (0.2 + lead * 0.2) * weight);
        air("murk", {
          x: x + (scatter(seed, level + 8) - 0.5) * 0.5,
          y: y + Math.sin(churn) * 0.16,
          size: size * (2.2 + bulge * 1.1 - level * 0.16 + Math.sin(churn * 0.7) * 0.2),
          turn: Math.sin(churn * 0.5) * 0.7,
          tint,
          alpha: weight * (level < 2 ? 0.35 + lead * 0.6 : 0.5 + lead * 0.35),
        });
      }
    for (const spot of spots.filter(({ lead }) => lead < 0.5)) {
      const life = lifeOf(spot, 0, clock, 2.4);
      const at = shifted(life, spot.way, -life.age * 2.6, 0.5);
      const size = spot.size * 3.4;
      air("glow", {
        ...at,
        size,
        height: size * 0.4,
        turn: angleOf(spot.way),
        tint: life.random < 0.4 ? 0x8f6028 : 0xe2b972,
        alpha: spot.weight * life.swell * 0.5,
      });
    }
    for (const [level, tint] of SAND_LEVELS.slice(1).entries())
      for (const spot of spots.filter(({ lead }) => lead > 0.5)) {
        const life = lifeOf(spot, 3 + level, clock, 2.6);
        air("billow", {
          ...shifted(life, spot.way, 0.45 - level * 0.5 - life.age * 0.6, level * 0.25 + life.age * 0.3),
          size: spot.size * (1.2 + life.random * 0.8 + life.age * 0.6),
          turn: life.age - 0.5,
          tint,
          alpha: spot.weight * (spot.lead - 0.5) * Math.min(1.8, life.swell * 3),
        });
      }
    for (const spot of spots) {
      const { weight, size, way } = spot;
      const turn = angleOf(way);
      const grit = lifeOf(spot, 1, clock, 0.7);
      const at = shifted(grit, way, grit.age * 2.4 - 1, 0.3);
      air("grains", { ...at, size: size * 1.9, turn, tint: 0x4a2c10, alpha: weight * grit.swell * 0.45 });
      const gust = lifeOf(spot, 2, clock, 0.8);
      air("wisp", {
        ...shifted(gust, way, gust.age * 3 - 1.9, gust.random),
        size: size * (1.6 + gust.random * 2),
        height: size * 0.3,
        turn,
        tint: 0xfdeec6,
        alpha: weight * gust.swell * gust.random,
      });
    }
  },
};

/** Soft and see-through, with slow curls, bubbles and a skull. */
export const cloud: HazardArt = {
  surface: SURFACES.fumes,
  trail: SURFACES.fumes,
  haze: 0xa9c23f,
  usesDiscs: true,
  draw({ air }, { spots, discs, clock, wind }) {
    for (const [which, tint] of [0x4d3570, 0x9ebb2e, 0xe1f56e].entries())
      for (const spot of spots) {
        const life = lifeOf(spot, which, clock, 4.2);
        const { age, swell, random } = life;
        air("murk", {
          ...shifted(life, wind === ZERO ? spot.way : wind, (age - 0.4) * 0.6, which * 0.12 + age * 0.2),
          size: spot.size * (1.9 - which * 0.4 + age * 1.2),
          turn: (random - 0.5) * age * 3,
          tint,
          alpha: spot.weight * Math.min(1, swell * 1.6) * (0.55 - which * 0.05),
        });
      }
    for (const spot of spots) {
      const { x, y, age, swell, random } = lifeOf(spot, 3, clock, 3.4);
      const alpha = spot.weight * swell * 0.8;
      if (random < 0.25)
        air("curl", { x, y, size: spot.size * (0.7 + age * 0.7), turn: random * 30 - age * 4, tint: 0x33204d, alpha });
      else air("ring", { x: x + Math.sin(age * 7) * 0.08, y: y - age, size: random * 0.3, tint: 0xf3ffb8, alpha });
    }
    const largest = discs.reduce((most, { size }) => Math.max(most, size), 0);
    for (const { x, y, size, seed, weight } of discs) {
      // In a shape with no middle, a few of its circles have one.
      const shown = discs.length === 1 || (largest > 1 ? size > 0.7 * largest : scatter(seed, 7) < 0.2);
      const alpha = weight * (0.62 + 0.2 * Math.sin(clock * 1.4 + seed));
      if (shown) air("skull", { x, y: y - 0.15 + Math.sin(clock + seed) * 0.08, size: Math.sqrt(size) * 0.8, alpha });
    }
  },
};
