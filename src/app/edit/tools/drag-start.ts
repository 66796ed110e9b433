import { computed } from "@preact/signals";
import type { Point } from "../../../grid/cell.ts";
import type { Layout } from "../../../view/layout.ts";
import type { Gesture } from "../../board/gesture.ts";
import { encounter, forPlayers, playback } from "../../current.ts";
import { mode, tab } from "../../mode.ts";
import { dragPiece } from "../../table/drag.ts";
import { movePiece, pathOf } from "../changes/pieces.ts";

/** While the user's own fight waits at its start, beside its log or its odds, a piece can be moved without the editor. */
export const canDragStart = computed(
  () =>
    mode.value === "watch" &&
    (tab.value === "Log" || tab.value === "Odds") &&
    !forPlayers &&
    !encounter().view.value &&
    !encounter().content.value.game &&
    !playback().playing.value &&
    playback().time.value === 0,
);

/** A drag changes where the piece starts. A click shows its numbers, as it does at any other moment. */
export function dragStart(layout: Layout, point: Point, id: string | undefined): Gesture | undefined {
  const piece = pathOf(layout.scenario, id);
  if (!piece || id === undefined || !canDragStart.value) return undefined;
  const { selected } = playback();
  let wasMoved = false;
  const drag = dragPiece(layout, id, layout.scenario[piece[0]][piece[1]].at, point, (to) => {
    wasMoved = true;
    encounter().edit((file, now) => movePiece(file, now, id, to));
  });
  // Its card would cover the map on which it is being dragged.
  selected.value = undefined;
  return {
    move: drag.move,
    end() {
      drag.end();
      if (!wasMoved) selected.value = id;
    },
  };
}
