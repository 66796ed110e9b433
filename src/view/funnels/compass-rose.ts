import { Container, Graphics, type Text } from "pixi.js";
import { lettering } from "../drawing/pixi.ts";
import { angleOf, vectorOf } from "../drawing/vectors.ts";
import type { Frame } from "../frame.ts";
import { columnOf } from "../hazards/places.ts";
import { clamp, type Layout } from "../layout.ts";
import { ACCENT, INK, PAPER } from "../palette.ts";
import { rolledDirection } from "./rolled-direction.ts";

const RADIUS = 44;
const SPINS_FOR = 0.45;

/** Shows a funnel's rolled direction before it moves. */
export class CompassRose {
  readonly root = new Container();
  private readonly layout: Layout;
  private readonly needle = new Graphics();
  private readonly faces: Text[];

  constructor(layout: Layout) {
    this.layout = layout;
    const dial = new Graphics()
      .circle(0, 0, RADIUS)
      .fill({ color: INK, alpha: 0.82 })
      .stroke({ color: PAPER, width: 1.5, alpha: 0.7 });
    this.needle.poly([24, 0, 6, -9, 8, -3, -14, -3, -14, 3, 8, 3, 6, 9]).fill(ACCENT);
    this.faces = layout.grid.directions.map((direction) => {
      const face = lettering(13, { stroke: undefined });
      const angle = angleOf(vectorOf(layout.grid, direction));
      face.text = String(direction.index + 1);
      face.position.set(Math.cos(angle) * (RADIUS - 11), Math.sin(angle) * (RADIUS - 11));
      return face;
    });
    this.root.addChild(dial, this.needle, ...this.faces);
  }

  draw({ pose, toScreen, calm }: Frame): void {
    const { grid, scenario } = this.layout;
    const { event, age = Infinity } = pose.move ?? {};
    this.root.alpha = clamp(Math.min(age / 0.1, (1.25 - age) / 0.3));
    const isFunnel = event && columnOf(scenario.hazards[this.layout.indexOf(event.by)]) !== undefined;
    this.root.visible = isFunnel === true && event.roll !== undefined && this.root.alpha > 0;
    const rolled = event && rolledDirection(grid, event);
    if (!event?.roll || !rolled) return;
    const spinning = calm ? 0 : clamp(1 - age / SPINS_FOR);
    this.root.position.copyFrom(toScreen(this.layout.funnels[this.layout.indexOf(event.by)].middle(event.path[0])));
    this.needle.rotation = angleOf(vectorOf(grid, rolled)) - spinning * spinning * 3 * Math.PI;
    for (const [i, face] of this.faces.entries()) {
      const chosen = i === rolled.index && spinning === 0;
      // A veer is no face of the direction die.
      face.visible = event.roll.name === "direction";
      face.style.fill = chosen ? ACCENT : PAPER;
      face.alpha = chosen ? 1 : 0.55;
      face.scale.set(chosen ? 1.3 : 0.9);
    }
  }
}
