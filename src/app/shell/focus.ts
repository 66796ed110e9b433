import { encounter } from "../current.ts";
import type { Content } from "../encounter/content.ts";

// What the control with the focus has been used for, which decides whether a key is its own or the page's.

const TEXT_INPUTS = "input:is([type=text], [type=number], [type=search], :not([type]))";

/** The field in which something is typed that the encounter has not taken, and what it held before. */
let typed: { readonly field: HTMLInputElement; readonly before: string; content?: Content } | undefined;
let clicked: Element | null = null;

export function takesText(element: Element): boolean {
  return element.closest(`${TEXT_INPUTS}, textarea, .cm-editor`) !== null;
}

/** Whether undo is for what was typed here. Once the encounter has taken that, it is the encounter that undoes it. */
export function hasOwnUndo(element: Element): boolean {
  if (element.closest("textarea, .cm-editor")) return true;
  return typed?.field === element && typed.field.value !== typed.before;
}

/** Whether it has the focus only because it was clicked. Nobody then expects Space to press it again. */
export function wasClicked(element: Element): boolean {
  return element === clicked;
}

/** A field hands over what was typed as it loses the focus, and only then follows the encounter again. */
export function endTyping(): void {
  const element = document.activeElement;
  if (!(element instanceof HTMLElement) || !takesText(element)) return;
  element.blur();
  element.focus({ preventScroll: true });
}

addEventListener("beforeinput", ({ target }) => {
  if (target instanceof HTMLInputElement && typed?.field !== target) typed = { field: target, before: target.value };
});
addEventListener("change", () => typed && Object.assign(typed, { content: encounter().content.peek() }), {
  capture: true,
});
addEventListener("change", () => {
  if (typed?.content !== encounter().content.peek()) typed = undefined;
});
addEventListener(
  "pointerdown",
  ({ target }) => {
    clicked = target instanceof Element ? target.closest("button") : null;
  },
  { capture: true },
);
addEventListener("focusin", ({ target }) => {
  if (target !== clicked) clicked = null;
  if (target !== typed?.field) typed = undefined;
});
