import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FONT } from "../../view/palette.ts";
import { download, fileStem } from "../export/download.ts";
import { FONT_RULE } from "../font.ts";
import { validXml } from "./valid-xml.ts";

const WIDTH = 360;

interface Props<Datum> {
  readonly title: string;
  readonly options: Plot.PlotOptions;
  /** For a click on the datum that a pointer mark is showing. */
  onPick?(datum: Datum): void;
}

/** A plot with its title inside it, so that the saved picture explains itself. */
export function Chart<Datum>({ title, options, onPick }: Props<Datum>): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  // A new handler is no reason to draw again, which would lose the point under the pointer.
  const pick = useRef(onPick);
  pick.current = onPick;
  useLayoutEffect(() => {
    const heading = Plot.text([title], {
      frameAnchor: "top-left",
      dx: 4 - (options.marginLeft ?? 40),
      dy: 6 - (options.marginTop ?? 34),
      fontSize: 12,
      fontWeight: 600,
    });
    const plot = Plot.plot({
      width: WIDTH,
      marginTop: 34,
      marginLeft: 40,
      ariaLabel: title,
      style: { background: "#1b212b", color: "#eceef2", fontFamily: FONT, fontSize: "11px" },
      ...options,
      marks: [...(options.marks ?? []), heading],
    });
    // Plot names its groups but gives them no role, without which a name is not allowed.
    for (const group of plot.querySelectorAll("g[aria-label]")) group.setAttribute("role", "group");
    plot.style.setProperty("--plot-background", "#14181f");
    // Plot finds the datum a frame after the pointer moves, and a tap is quicker than that.
    plot.addEventListener("click", () => requestAnimationFrame(() => plot.value && pick.current?.(plot.value)));
    // On a press Plot pins its pointer to that datum, and the next press only lets go of it.
    plot.addEventListener("pointerdown", (event) => event.stopImmediatePropagation(), { capture: true });
    holder.current?.replaceChildren(plot);
  }, [title, options]);
  const save = (): void => {
    const svg = holder.current?.querySelector("svg");
    if (!svg) return;
    const saved = svg.cloneNode(true) as SVGSVGElement;
    saved.appendChild(document.createElementNS(saved.namespaceURI, "style")).textContent = FONT_RULE;
    download(`${fileStem(title)}.svg`, validXml(new XMLSerializer().serializeToString(saved)), "image/svg+xml");
  };
  return (
    <figure class="chart">
      <div ref={holder} />
      <button type="button" class="link" aria-label={`Save the plot: ${title}`} onClick={save}>
        Save
      </button>
    </figure>
  );
}
