import { ruler, toggleCoordinates, toggleRuler } from "../board/measuring.ts";
import { panBy, showWholeMap, toggleFollow, zoomBy } from "../board/viewpoint.ts";
import { encounter, fight, playback } from "../current.ts";
import { copySelected, deleteSelected, duplicateSelected, nudgeSelected } from "../edit/actions.ts";
import { ARROWS } from "../edit/tools/cursor.ts";
import { isHiding } from "../edit/tools/hide-tool.tsx";
import { TOOLS, type Tool, tool } from "../edit/tools/tool-state.ts";
import { saveScenario } from "../export/files.ts";
import { mode } from "../mode.ts";
import { TABLE_KEYS } from "../table/keys.ts";
import { endTyping, hasOwnUndo, takesText, wasClicked } from "./focus.ts";

const PAN = 80;
export const ZOOM = 1.3;

/** They change nothing but the view, so the players' window has them too. */
const VIEW_KEYS: Record<string, () => void> = {
  ArrowLeft: () => panBy(-PAN, 0),
  ArrowRight: () => panBy(PAN, 0),
  ArrowUp: () => panBy(0, -PAN),
  ArrowDown: () => panBy(0, PAN),
  "+": () => zoomBy(ZOOM),
  "=": () => zoomBy(ZOOM),
  "-": () => zoomBy(1 / ZOOM),
  "0": showWholeMap,
  f: toggleFollow,
  q: toggleRuler,
  "#": toggleCoordinates,
};

const ACTIONS = new Map<string, () => void>(
  Object.entries({
    " ": () => playback().togglePlay(),
    ".": () => playback().stepLine(1),
    ",": () => playback().stepLine(-1),
    "]": () => playback().stepRound(1),
    "[": () => playback().stepRound(-1),
    Home: () => playback().pauseAt(0),
    End: () => playback().pauseAt(playback().duration.value),
    ...VIEW_KEYS,
    Escape: () => {
      playback().selected.value = ruler.value = undefined;
      isHiding.value = false;
    },
  }),
);

async function save(): Promise<void> {
  // What was typed a moment ago has yet to reach the fight.
  await encounter().idle();
  if (fight.value) await saveScenario(fight.value);
}

/** With Ctrl or Cmd. */
function commandOf({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const [undo, redo] = [() => encounter().undo(), () => encounter().redo()];
  const anywhere = { z: shiftKey ? redo : undo, y: redo, s: save };
  const editing = mode.value === "edit" && !getSelection()?.toString() ? { c: copySelected, d: duplicateSelected } : {};
  return new Map<string, () => void>(Object.entries({ ...anywhere, ...editing })).get(key.toLowerCase());
}

function editActionOf(key: string): (() => void) | undefined {
  const picked = (Object.keys(TOOLS) as Tool[]).find((one) => TOOLS[one][1] === key);
  const nudge = playback().selected.value !== undefined && ARROWS.get(key);
  if (nudge) return () => nudgeSelected(nudge[0], nudge[1]);
  if (key === "Delete" || key === "Backspace") return deleteSelected;
  if (!picked && (key !== "Escape" || tool.value === "select")) return undefined;
  return () => {
    tool.value = picked ?? "select";
  };
}

/** Whether the control with the focus has its own use for a key. */
function belongsTo(target: Element, key: string, isCommand: boolean): boolean {
  if (isCommand && key === "s") return false;
  if (document.querySelector("dialog[open]")) return true;
  if (takesText(target)) return isCommand && (key === "z" || key === "y") ? hasOwnUndo(target) : true;
  if (isCommand) return false;
  if (target.closest("select")) return true;
  // A line of the log is a place to play from. Enter presses it.
  if (key === " ")
    return !wasClicked(target) && target.matches("button:not(.line), summary, input[type=file], input[type=checkbox]");
  return /^Arrow|^Home|^End/.test(key) && target.closest("input, aside") !== null;
}

const keyOf = ({ key }: KeyboardEvent): string => (key.length === 1 ? key.toLowerCase() : key);

export function onPlayersKey(event: KeyboardEvent): void {
  const [key, { target }] = [keyOf(event), event];
  const isCommand = (event.metaKey || event.ctrlKey) && !event.altKey;
  if (isCommand || !Object.hasOwn(VIEW_KEYS, key) || !(target instanceof Element) || belongsTo(target, key, false))
    return;
  event.preventDefault();
  VIEW_KEYS[key]();
}

export function onKey(event: KeyboardEvent): void {
  const { target } = event;
  const key = keyOf(event);
  // Some keyboards type a bracket or # with Alt, or with Ctrl and Alt together.
  const isCommand = (event.metaKey || event.ctrlKey) && !event.altKey;
  const plain =
    event.altKey && !"[]#".includes(key)
      ? undefined
      : ((mode.value === "edit" ? editActionOf(key) : mode.value === "table" ? TABLE_KEYS.get(key) : undefined) ??
        ACTIONS.get(key));
  const action = isCommand ? commandOf(event) : plain;
  if (!action || event.defaultPrevented || !(target instanceof Element)) return;
  if (belongsTo(target, key, isCommand)) return;
  event.preventDefault();
  if (isCommand) endTyping();
  action();
}
