import {
  type Alias,
  Composer,
  CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  Lexer,
  type LineCounter,
  type Node,
  Parser,
} from "yaml";
import { LIMITS } from "../limits.ts";
import { cutAfterErrors } from "./yaml-cut.ts";
import { Delimiters } from "./yaml-delimiters.ts";

// The yaml library, stopped as soon as a file is past a limit. By itself it would first build all of it.

type Refuse = (message: string, offset?: number) => never;
type Options = ConstructorParameters<typeof Composer>[0] & { lineCounter: LineCounter };

const TOO_MANY = `it holds more than ${LIMITS.values} values, counting each use of an alias`;
const TOO_DEEP = `nested more than ${LIMITS.nesting} deep`;

/** What comes along when a file is copied from a chat or a web page. The library's message does not name these. */
const STRAYS: readonly [RegExp, string][] = [
  [/^[ \t]*(```|~~~)/m, "remove the lines of ``` around it, which are Markdown"],
  [/^[ \t]*\/[/*]/m, 'a comment starts with "#", not with "/"'],
  [/\u00a0/, "there is a no-break space here; type an ordinary space in its place"],
];

/** The documents of a text, none of which has an error. */
export function documentsOf(text: string, options: Options, refuse: Refuse): Document.Parsed[] {
  const invalid = (message: string, from = 0, to = from): never => {
    const start = text.lastIndexOf("\n", from) + 1;
    const end = text.indexOf("\n", to);
    for (const [stray, advice] of STRAYS) {
      const at = text.slice(start, end < 0 ? undefined : end).search(stray);
      if (at >= 0) refuse(`not valid YAML or JSON: ${advice}`, start + at);
    }
    return refuse(`not valid YAML or JSON: ${message}`, from);
  };
  const delimiters = new Delimiters(text);
  const tokens = tokensOf(text, options.lineCounter, delimiters, refuse, invalid);
  const documents: Document.Parsed[] = [];
  for (const document of new Composer(options).compose(cutAfterErrors(tokens, text.length, options))) {
    const [error] = document.errors;
    const cause = error && delimiters.causeOf(error.pos[0]);
    if (cause) invalid(cause.message, cause.offset);
    if (error) invalid(error.message, ...error.pos);
    if (documents.push(document) > LIMITS.nesting)
      refuse('a file holds one scenario, so remove each "---"', document.range[0]);
  }
  // The text was read only as far as this, so it must never pass.
  if (delimiters.unclosed) invalid(delimiters.unclosed.message, delimiters.unclosed.offset);
  return documents;
}

function* tokensOf(
  text: string,
  lines: LineCounter,
  delimiters: Delimiters,
  refuse: Refuse,
  invalid: Refuse,
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const counts = new Map<string | null, number>();
  let last: string | null = null;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    // The lexeme after a scalar's marker is its text, whatever it looks like.
    const type: string | null = last === "scalar" ? "text" : CST.tokenType(lexeme);
    if (type !== "space" && type !== "newline" && type !== "comment") {
      // No sort of token comes more often than values do.
      const count = (counts.get(type) ?? 0) + 1;
      if (count > LIMITS.values) refuse(TOO_MANY, offset);
      if (type === "comma" && last === "comma") invalid("two commas with nothing between them", offset);
      counts.set(type, count);
      last = type;
      delimiters.read(type, lexeme, offset);
    }
    // One value can hold a million bad escapes, and this stops at the first.
    if (type === "double-quoted-scalar" && lexeme.includes("\\") && !delimiters.unclosed)
      CST.resolveAsScalar({ type, offset, indent: 0, source: lexeme }, true, (at, _, message) => invalid(message, at));
    let isBroken = delimiters.unclosed !== undefined;
    for (const token of parser.next(lexeme)) {
      yield token;
      isBroken ||= token.type === "error";
    }
    if (isBroken) {
      // The error goes to the document in hand, which is the last one that is worth reading.
      yield* parser.end();
      return;
    }
    if (parser.stack.length > 2 * LIMITS.nesting) refuse(TOO_DEEP, parser.offset);
  }
  delimiters.end();
  yield* parser.end();
}

/** What each alias stands for. It refuses aliases that multiply or never end, without writing them out. */
export function aliasesOf({ contents }: Document, refuse: Refuse): Map<Alias, Node> {
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, number>();
  const targets = new Map<Alias, Node>();
  const sizeOf = (node: unknown): number => {
    if (isPair(node)) {
      sizeOf(node.key);
      return sizeOf(node.value);
    }
    if (!isNode(node)) return 1;
    const offset = node.range?.[0];
    if (isAlias(node)) {
      const target = anchors.get(node.source) ?? refuse(`this YAML alias has no "&${node.source}" before it`, offset);
      targets.set(node, target);
      return sizes.get(target) ?? refuse("this YAML alias is inside the value that it stands for", offset);
    }
    if (node.anchor) anchors.set(node.anchor, node);
    let size = 1;
    if (isCollection(node)) for (const item of node.items) size += sizeOf(item);
    if (size > LIMITS.values) refuse(TOO_MANY, offset);
    if (node.anchor) sizes.set(node, size);
    return size;
  };
  sizeOf(contents);
  return targets;
}
