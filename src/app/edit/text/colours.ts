import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

// CodeMirror's YAML grammar would do this too, but it takes more of the page's size than is left.

const [KEY, QUOTED, COMMENT] = ["key", "quoted", "comment"].map((name) => Decoration.mark({ class: `cm-${name}` }));

const decorator = new MatchDecorator({
  // A row of a drawn map may start with "#" too, but no word follows it.
  regexp:
    /(?<![^\s[{,])(?:(#(?= *\p{L}{2}).*)|([\p{L}\p{N}_-]+(?=:(?:\s|$))|"[^"]*"(?=:))|"(?:[^"\\]|\\.)*"|'[^']*')/gu,
  decoration: ([, comment, key]) => (comment ? COMMENT : key ? KEY : QUOTED),
});

/** Tells keys, quoted text and comments apart. */
export const colours = ViewPlugin.define(
  (view) => ({
    marks: decorator.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = decorator.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);
