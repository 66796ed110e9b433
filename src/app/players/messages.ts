import { batch, effect, signal } from "@preact/signals";
import { encounter, fail, openEncounter, opening, playback } from "../current.ts";
import { type Content, isSameSource } from "../encounter/content.ts";
import { newEncounter, randomId } from "../encounter/saved.ts";
import { mode } from "../mode.ts";
import { onPlayersKey } from "../shell/keys.ts";
import { playersWindow } from "./window.ts";

// The players' window is this same page. It is sent the scenario, what has been played, and the time.

const KEY = "stormgrid-players";
/** A page on disk has no origin to address. The key, which only these two windows know, stands in for it. */
const ORIGIN = location.protocol === "file:" ? "*" : location.origin;

interface Message {
  /** Left out while it is the same. */
  readonly content?: Content;
  readonly time: number;
}

function secret(): string {
  history.replaceState({ [KEY]: randomId(), ...history.state }, "");
  return history.state[KEY];
}

export function openPlayersWindow(): void {
  const opened = open(`${location.href.split("#")[0]}#players=${secret()}`, KEY, "popup,width=1000,height=700");
  if (!opened) fail("The browser blocked the players' window. Allow pop-ups for this page.");
}

/**
 * Runs in the GM's window. The players' window sends a message every second, so the two find each other again after a
 * reload.
 */
export function serveThePlayers(): void {
  /** What the players last had, and whether the window that is open now has been sent it. */
  let last: Required<Message> | undefined;
  let isSent = false;
  const calls = signal(0);
  addEventListener("message", ({ data, source }) => {
    if (typeof data?.key !== "string" || data.key !== history.state?.[KEY]) return;
    if (!data.isEmpty && playersWindow.peek() === source) return;
    isSent = false;
    playersWindow.value = source as Window;
    calls.value++;
  });
  // A window that closes sends no word of it.
  effect(() => {
    const watched = playersWindow.value;
    const check = (): void => {
      if (watched?.closed) playersWindow.value = undefined;
    };
    const timer = watched && setInterval(check, 1000);
    return () => clearInterval(timer);
  });
  effect(() => {
    const { source, game } = encounter().content.value;
    const isLive = mode.value === "table";
    // `calls` is read only so that this runs again when a reloaded window asks for everything.
    if (!playersWindow.value || calls.value < 0) return;
    // Away from the table the GM may be preparing a secret, so the players keep their last picture, even through a reload.
    if (game && (isLive || !last)) {
      const known =
        last?.content.source === source && last.content.game?.steps === game.steps ? last.content : undefined;
      const content = known ?? { source, game: { ...game, dice: [], pending: undefined }, atTable: true };
      last = { content, time: isLive ? playback().time.value : Infinity };
      isSent &&= known !== undefined;
    } else if (isSent || !last) return;
    playersWindow.value.postMessage(isSent ? { time: last.time } : last, ORIGIN);
    isSent = true;
  });
}

/** Runs in the players' window, and shows what the GM's window sends. */
export function followTheGm(): void {
  let [latest, heard] = [0, false];
  const call = (): void => opener?.postMessage({ key: location.hash.split("=")[1], isEmpty: !heard }, ORIGIN);
  addEventListener("message", async ({ data: { content, time }, source }: MessageEvent<Message>) => {
    if (source !== opener) return;
    [latest, heard] = [time, true];
    const shown = encounter().fight.value?.content;
    // A fight opens at its end, which the GM may not yet have played out. So it is wound back before it is drawn.
    if (content && !(shown && isSameSource(shown.source, content.source) && !opening.value))
      await openEncounter({ ...newEncounter(content.source, false), ...content }, (next) => next.playback.seek(latest));
    else
      batch(() => {
        if (content) encounter().update(() => content);
        // While another version opens, the time is that one's.
        if (!opening.value) playback().seek(latest);
      });
  });
  addEventListener("keydown", onPlayersKey);
  setInterval(call, 1000);
  call();
}
