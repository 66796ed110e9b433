import { scatter } from "../../drawing/scatter.ts";
import { angleOf, shifted, ZERO } from "../../drawing/vectors.ts";
import { type HazardArt, lifeOf } from "./art.ts";
import { SURFACES } from "./surfaces.ts";

/** Bright and flat, with dark slabs adrift on it. */
export const lava: HazardArt = {
  surface: SURFACES.molten,
  trail: SURFACES.crust,
  haze: 0x57504a,
  isHot: true,
  draw({ ground, air }, { spots, clock, wind }) {
    // It is still soft behind, where it joins its trail.
    for (const spot of spots.filter(({ edge, lead }) => edge > 0.5 && lead < 0.5))
      ground("glow", {
        ...shifted(spot, spot.way, -0.5),
        size: spot.size * 2,
        tint: 0xff6a14,
        alpha: spot.weight * 0.6,
      });
    for (const spot of spots) {
      const { weight, size, way, lead, edge } = spot;
      const life = lifeOf(spot, 0, clock, 2.6);
      const at = shifted(life, way, (life.age - 0.5) * 0.4);
      const alpha = weight * life.swell * (0.6 + lead * 0.4);
      ground("glow", { ...at, size: size * (1.7 - edge * 0.6), tint: 0xffe873, alpha });
    }
    for (const spot of spots) {
      const { weight, size, way, edge } = spot;
      const life = lifeOf(spot, 1, clock, 2.2);
      const at = shifted(life, way, (life.age - 0.5) * (1 - edge * 0.7));
      const alpha = weight * life.swell;
      ground("wisp", { ...at, size: size * 0.8, height: size * 0.25, turn: angleOf(way), tint: 0xfff3b0, alpha });
    }
    for (const spot of spots)
      for (const which of [2, 3]) {
        const { weight, size, way, lead, edge } = spot;
        const life = lifeOf(spot, which, clock, 5);
        const grown = Math.min(1, life.swell * 2.5) * weight;
        ground("crust", {
          ...shifted(life, way, (life.age - 0.6) * (0.9 - edge * 0.5)),
          size: size * grown * (0.2 + life.random ** 2 * 0.6) * (1 - lead * 0.45),
          turn: life.random * 40 + life.age,
          alpha: Math.min(1, grown * 2),
        });
      }
    for (const spot of spots) {
      const { weight } = spot;
      const life = lifeOf(spot, 4, clock, 1.3);
      const { age, random, swell, x, y } = life;
      if (random > 0.3) continue;
      // A bubble swells and bursts, and spits.
      ground("ring", { x, y, size: 0.1 + age * 0.45, tint: 0xfff6c8, alpha: weight * (1 - age) });
      for (const side of [-0.4, 0.3])
        air("spark", { x: x + side * age, y: y - swell * 0.6, size: 0.24, tint: 0xffd24a, alpha: weight * swell });
      const fume = shifted(life, wind, age * 0.8, age * 0.9);
      air("puff", { ...fume, size: 0.5 + age, tint: 0x3a302c, alpha: weight * swell * 0.22 });
    }
  },
};

/** Tall flames around burnt ground, and smoke that leans with the wind. */
export const wildfire: HazardArt = {
  surface: SURFACES.burning,
  trail: SURFACES.charred,
  haze: 0x6b6660,
  isHot: true,
  draw({ ground, air }, { spots, clock, wind }) {
    for (const { x, y, seed, edge, weight, size } of spots) {
      const alpha = weight * (0.06 + edge * 0.16) * (1 + 0.3 * Math.sin(clock * 7 + seed));
      ground("glow", { x, y, size: size * 2.3, tint: 0xff7a1f, alpha });
    }
    for (const spot of spots) {
      const { weight, size, edge } = spot;
      const life = lifeOf(spot, 0, clock, 3.2);
      const { age, random } = life;
      air("murk", {
        ...shifted(life, wind, size * age ** 1.2 * 6.5, size * (0.6 + age * 1.9)),
        size: size * (1.3 + age * (wind === ZERO ? 3 : 5)),
        height: size * (1.2 + age * 2.6),
        turn: angleOf(shifted(ZERO, wind, 6.5, 1.9)),
        tint: random < 0.5 ? 0x3d3835 : 0x8a847e,
        alpha: weight * Math.min(1, age * 6) * (1 - age) * (0.1 + edge * 0.85),
      });
    }
    for (const spot of spots)
      for (let which = 1; which <= (spot.edge > 0.5 ? 2 : 1); which++) {
        const { weight, size, edge, seed, way } = spot;
        const { x, y, swell, random } = lifeOf(spot, which, clock, 1.1);
        const fanned = 1 + 0.3 * (way.x * wind.x + way.y * wind.y) * edge;
        const flicker = Math.sin(clock * (9 + scatter(seed, which) * 6) + seed + which);
        const height =
          size *
          weight *
          fanned *
          (0.45 + random * 0.2 + edge ** 2 * (0.45 + random * 0.6)) *
          swell ** 0.45 *
          (1 + flicker * 0.1);
        const turn = wind.x * 0.3 + flicker * 0.09;
        // It leans about its foot.
        const at = { x: x + Math.sin(turn) * height * 0.45, y: y + 0.25 - Math.cos(turn) * height * 0.45 };
        air("blaze", { ...at, size: height * 0.8, height, turn, alpha: 0.93 * Math.min(1, swell * 4) });
      }
    for (const spot of spots) {
      const life = lifeOf(spot, 5, clock, 1.5);
      const { x, y } = shifted(life, wind, life.age * 3, life.age * 2);
      const alpha = spot.weight * spot.edge * life.swell;
      air("spark", { x: x + Math.sin(life.age * 9) * 0.12, y, size: 0.2, tint: 0xffe08a, alpha });
    }
  },
};
