import { scatter } from "../../drawing/scatter.ts";
import { angleOf, shifted } from "../../drawing/vectors.ts";
import { columnRadius, type FunnelStyle } from "../../palette.ts";
import type { Spot } from "../spots.ts";
import { type DrawStamp, type HazardArt, type HazardFrame, lifeOf } from "./art.ts";
import { SURFACES, type Surface } from "./surfaces.ts";

// Looks that are round. In any other shape there are several, side by side.

const DUST = 0xcdbb9a;
/** Points spread evenly over a ball. */
const MARKS = Array.from({ length: 22 }, (_, i) => {
  const z = 1 - (2 * i + 1) / 22;
  return [Math.cos(i * 2.4) * Math.sqrt(1 - z * z), Math.sin(i * 2.4) * Math.sqrt(1 - z * z), z];
});

function drawRock(air: DrawStamp, rock: Spot, { pace, travelled, attitude }: HazardFrame): void {
  const { size: radius, seed, weight: alpha, way } = rock;
  const hop = pace * Math.abs(Math.sin(travelled * (1.2 / Math.sqrt(radius)) + seed)) * 0.4 * Math.sqrt(radius);
  const at = { x: rock.x, y: rock.y - hop - radius * 0.08 };
  const turn = seed + (travelled / radius) * (way.x < 0 ? -0.5 : 0.5);
  const shadow = { x: rock.x + radius * 0.2, y: rock.y + radius * 0.28, size: radius * 2.5, height: radius * 2.1 };
  air("shade", { ...shadow, tint: 0x05070a, alpha: alpha * (0.6 - hop * 0.4) });
  air("rock", { ...at, size: radius * 2.2, turn, alpha });
  for (const [i, mark] of MARKS.entries()) {
    const [x, y, z] = [0, 1, 2].map((to) =>
      attitude.reduce((sum, axis, from) => sum + axis[to] * mark[(from + seed) % 3], 0),
    );
    if (z < 0.05 || (radius < 0.7 && i % 2)) continue;
    const size = radius * (i % 3 ? 0.16 + scatter(i, seed) * 0.26 : 0.7);
    // Near the rim it is seen from the side.
    air(i % 3 ? "pit" : "crack", {
      ...shifted(at, { x, y }, radius * 0.8),
      size: size * z,
      height: size,
      turn: angleOf({ x, y }),
      alpha: alpha * Math.min(1, z * 3) * 0.85,
    });
  }
  air("shine", { ...at, size: radius * 2, alpha });
  for (const side of pace > 0 ? [-0.6, 0, 0.6] : []) {
    const behind = shifted(
      shifted(at, way, -radius * (1.9 - Math.abs(side) * 0.4)),
      { x: -way.y, y: way.x },
      side * radius,
    );
    air("streak", { ...behind, size: radius * 1.5, height: 0.22, turn: angleOf(way), alpha: alpha * pace * 0.7 });
  }
}

export const boulder: HazardArt = {
  surface: SURFACES.gravel,
  isRound: true,
  trail: SURFACES.gravel,
  haze: DUST,
  usesDiscs: true,
  draw({ air }, frame) {
    const { spots, discs, clock, pace } = frame;
    for (const spot of pace > 0 ? spots : []) {
      const life = lifeOf(spot, 0, clock, 0.6);
      const { age, swell, random } = life;
      const at = shifted(life, spot.way, -0.5 - age * 2.2, age * 0.3);
      const alpha = spot.weight * pace * swell;
      air("murk", { ...at, size: spot.size * (0.8 + age * 1.2), turn: random * 7, tint: DUST, alpha: alpha * 0.65 });
      air("chunk", {
        x: at.x,
        y: at.y - swell * 0.6,
        size: 0.12 + random * 0.14,
        turn: age * 9,
        tint: 0xa79f92,
        alpha,
      });
    }
    // Small stones fill the gaps between the rocks of a slide.
    for (const { x, y, seed, size, weight } of discs.length > 1 ? spots : [])
      air("chunk", {
        x: x + (scatter(seed, 1) - 0.5) * 0.7,
        y: y + (scatter(seed, 2) - 0.5) * 0.7,
        size: size * 0.6,
        turn: seed + frame.travelled * 2,
        tint: 0xa79f92,
        alpha: weight,
      });
    for (const rock of discs) drawRock(air, rock, frame);
  },
};

export const whirlpool: HazardArt = {
  surface: SURFACES.water,
  trail: SURFACES.puddles,
  haze: 0xe4f3f6,
  usesDiscs: true,
  isRound: true,
  drawReach(drawStamp, { x, y, radius }, clock, alpha) {
    drawStamp("glow", { x, y, size: radius * 2.2, tint: 0x1d5f86, alpha: alpha * 0.75 });
    drawStamp("spiral", { x, y, size: radius * 2, turn: clock * 0.35, tint: 0xd5eef7, alpha: alpha * 0.24 });
  },
  draw({ ground }, { discs, clock }) {
    for (const { x, y, size: radius, weight, seed } of discs) {
      const size = radius * 2.3;
      const turn = seed + (clock * 2.4) / Math.sqrt(radius);
      ground("shade", { x, y, size: size * 1.35, tint: 0x2a7396, alpha: weight });
      ground("glow", { x, y, size: size * 1.05, tint: 0x08283f, alpha: weight });
      ground("spiral", { x, y, size: size * 1.1, turn: turn * 0.6 + 1, tint: 0x6fb7d4, alpha: weight * 0.6 });
      ground("spiral", { x, y, size, turn, alpha: weight * 0.9 });
      ground("streaks", { x, y, size: size * 1.12, turn: turn * 0.5, alpha: weight });
      ground("glow", { x, y, size: size * 0.55, tint: 0x06192a, alpha: weight });
      ground("spiral", { x, y, size: size * 0.42, turn: turn * 2, tint: 0xbfe3f0, alpha: weight * 0.7 });
      ground("shade", { x, y, size: size * 0.2, tint: 0x020a12, alpha: weight });
      // Foam and driftwood circle in, faster and faster.
      for (let i = 0; i < Math.min(30, radius * 9); i++) {
        const age = (scatter(i, seed) + clock * 0.22) % 1;
        const [angle, reach] = [i * 2.4 + age * 5 + age ** 3 * 8, radius * (1.05 - age * 0.95)];
        ground(i % 5 ? "spark" : "plank", {
          x: x + Math.cos(angle) * reach,
          y: y + Math.sin(angle) * reach,
          size: (i % 5 ? 0.2 : 0.36) * Math.sqrt(radius) * (1 - age * 0.6),
          turn: angle + 1.3,
          tint: i % 5 ? 0xffffff : 0x7a5630,
          alpha: weight * Math.min(1, age * 8, (1 - age) * 8),
        });
      }
    }
  },
};

const LEVELS = 12;

/** A funnel's look in a shape that one column cannot fill: a crowd of small ones, in a haze. */
export function whirls(style: FunnelStyle, trail: Surface, surface = trail): HazardArt {
  const [low, high, streaks, ...flecks] = [...style.column, style.streaks, ...style.flecks].map((colour) =>
    Number.parseInt(colour.slice(1), 16),
  );
  const { density } = style;
  return {
    surface: { ...surface, alpha: surface.alpha * (style.glows ? 1 : density * 0.6) },
    trail,
    haze: style.glows ? 0x6b6660 : high,
    isHot: style.glows,
    usesDiscs: true,
    draw({ air }, { spots, discs, clock }) {
      for (const spot of spots) {
        const { x, y, swell, age, random } = lifeOf(spot, 0, clock, 1.2);
        const [size, alpha] = [spot.size * 1.7, spot.weight * swell];
        air("puff", { x, y, size, turn: -age * 4, tint: low, alpha: alpha * density * 0.25 });
        air("streaks", {
          x,
          y,
          size,
          height: size * 0.8,
          turn: random * 7 - age * 7,
          tint: streaks,
          alpha: alpha * 0.45,
        });
      }
      for (const { x, y, size, seed, weight } of discs) {
        const radius = Math.min(size, 3) * (0.9 + scatter(seed, 1) * 0.3);
        for (let level = 0; level < LEVELS; level++) {
          const up = level / (LEVELS - 1);
          const width = 2.2 * radius * columnRadius(style, up);
          const sway = Math.sin(clock * 2 + seed - up * 4) * 0.2 * radius * up;
          const ring = {
            x: x + sway,
            y: y - up * style.height * radius * 0.8,
            size: width,
            height: Math.max(width * 0.5, radius * 0.6),
          };
          air("puff", { ...ring, tint: up < 0.45 ? low : high, alpha: weight * Math.min(1, density + 0.15) });
          const flash = 0.6 + 0.35 * Math.sin(clock * 11 + level * 2 + seed);
          air("streaks", { ...ring, turn: (level % 2) * Math.PI, tint: streaks, alpha: weight * flash });
        }
      }
      for (const spot of spots) {
        const { x, y, swell, age, random } = lifeOf(spot, 1, clock, 1.4);
        const at = { x: x + Math.cos(age * 12) * 0.5, y: y - age * 1.5 - Math.sin(age * 12) * 0.2 };
        const tint = flecks[Math.floor(random * flecks.length)];
        air(style.fleck, { ...at, size: 0.24, turn: age * 9, tint, alpha: spot.weight * swell });
      }
    },
  };
}
