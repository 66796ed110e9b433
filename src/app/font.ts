import latin from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?inline";
import { TYPEFACE } from "../view/palette.ts";

// The typeface is inside the page. A letter that it lacks comes from the system's own.

const [SOURCE, WEIGHTS] = [`url(${latin})`, "300 900"];

/** For a picture that leaves the page and still holds its words as text. */
export const FONT_RULE = `@font-face{font-family:${TYPEFACE};font-weight:${WEIGHTS};src:${SOURCE}}`;

/** A canvas keeps whatever letters it had when it drew, so nothing is drawn until this resolves. */
export async function loadFont(): Promise<void> {
  try {
    document.fonts.add(await new FontFace(TYPEFACE, SOURCE, { weight: WEIGHTS }).load());
  } catch {
    // A browser that is set to refuse web fonts shows the system's.
  }
}
