import type { JSX } from "preact";
import { toScreen } from "../../view/camera.ts";
import type { Layout } from "../../view/layout.ts";
import { selectionSketch } from "../board/selection.ts";
import { camera, screen } from "../board/viewpoint.ts";
import { IconButton } from "../controls/icon.tsx";
import { encounter, playback } from "../current.ts";
import { factsOf } from "./facts.ts";
import { TokenFields } from "./token-fields.tsx";

export function Inspector({ layout }: { layout: Layout }): JSX.Element | null {
  const { selected, pose } = playback();
  if (selected.value === undefined || !pose.value) return null;
  const { title, subtitle, rows, effects } = factsOf(layout, pose.value, selected.value);
  const index = layout.indexOf(selected.value);
  const isCreature = layout.scenario.creatures[index]?.id === selected.value;
  const point =
    selectionSketch.value?.outlines?.[0][0] ?? pose.value[isCreature ? "creatures" : "funnels"][index].point;
  const coversIt = toScreen(camera.value, screen.value, point).x < Math.min(340, screen.value.width / 2);
  const close = (): void => {
    selected.value = undefined;
  };
  return (
    <section class={coversIt ? "inspector right" : "inspector"} aria-label="Numbers">
      <div class="title-row">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close the numbers" shortcut="Esc" onClick={close} />
      </div>
      <p>{subtitle}</p>
      <dl>
        {rows
          .filter(([, value]) => value)
          .map(([name, value], i) => (
            // Two abilities can share a name.
            <div key={`${name} ${i}`}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {effects.length > 0 && (
        <>
          <h3>In effect now</h3>
          <ul>
            {effects.map((effect) => (
              <li key={effect}>{effect}</li>
            ))}
          </ul>
        </>
      )}
      {/* A change would end the look at another fight. */}
      {!encounter().view.value && <TokenFields id={selected.value} />}
    </section>
  );
}
