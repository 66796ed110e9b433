import { angleOf, shifted } from "../../drawing/vectors.ts";
import { type HazardArt, lifeOf } from "./art.ts";
import { SURFACES } from "./surfaces.ts";

/** Rushing water, with a crest of foam where it leads. */
export const surf: HazardArt = {
  surface: SURFACES.water,
  trail: SURFACES.puddles,
  haze: 0xe4f3f6,
  draw({ ground, air }, { spots, clock }) {
    for (const spot of spots) {
      const life = lifeOf(spot, 0, clock, 0.9);
      const at = shifted(life, spot.way, life.age * 1.2 - 0.8);
      const [size, alpha] = [spot.size, spot.weight * life.swell * 0.8];
      ground("wisp", { ...at, size, height: size * 0.25, turn: angleOf(spot.way), alpha });
    }
    for (const spot of spots.filter(({ lead }) => lead > 0.5))
      for (const which of [1, 2, 3]) {
        const life = lifeOf(spot, which, clock, 0.9);
        const { age, swell, random } = life;
        const alpha = spot.weight * (spot.lead - 0.5) * 2 * swell;
        const at = shifted(life, spot.way, age * 0.6 - 0.1, swell * 0.15);
        air("murk", { ...at, size: spot.size * (0.5 + swell * 0.45), turn: random * 7, tint: 0xf2fbff, alpha });
        air("spark", { ...shifted(at, spot.way, age * 0.6, swell * 0.5), size: 0.22, alpha });
      }
  },
};
