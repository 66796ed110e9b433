/** A quote or a bracket that is left open. */
interface Unclosed {
  readonly offset: number;
  readonly message: string;
}

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}" };

/** Follows a text's quotes and brackets. The yaml library reports an open one where it gives up, often far below. */
export class Delimiters {
  /** The first that is certainly open. Nothing after it is worth reading. */
  unclosed: Unclosed | undefined;

  private readonly text: string;
  /** The offsets of the brackets that are open now. */
  private readonly open: number[] = [];
  /** The first bracket that took a closer from further left, which was probably meant for an outer one. */
  private suspect: number | undefined;
  private readonly longQuotes: (readonly [from: number, to: number])[] = [];

  constructor(text: string) {
    this.text = text;
  }

  read(type: string | null, lexeme: string, offset: number): void {
    if (type === "flow-seq-start" || type === "flow-map-start") this.open.push(offset);
    else if (type === "flow-seq-end" || type === "flow-map-end") this.close(lexeme, offset);
    else if (type === "flow-error-end") this.blameBracket(", or a line inside it is not indented enough");
    else if (type === "double-quoted-scalar" || type === "single-quoted-scalar") {
      if (!isClosed(lexeme)) this.unclosed ??= this.quoteAt(offset);
      else if (lexeme.includes("\n")) this.longQuotes.push([offset, offset + lexeme.length]);
    }
  }

  end(): void {
    this.blameBracket();
  }

  /** The open quote or bracket that explains an error at this offset, if one does. */
  causeOf(error: number): Unclosed | undefined {
    // A quote that lacks its end runs on to the next quote, and what follows that makes no sense.
    const quote = this.longQuotes.findLast(([from]) => from <= error);
    if (quote && /^[^\s,:\]}]/.test(this.text.charAt(quote[1]))) return this.quoteAt(quote[0]);
    return this.unclosed && this.unclosed.offset <= error ? this.unclosed : undefined;
  }

  private close(closer: string, offset: number): void {
    const opener = this.open.at(-1);
    if (opener === undefined) return;
    if (CLOSERS[this.text[opener]] !== closer) {
      this.blameBracket(` before the next "${closer}"`);
      return;
    }
    this.open.pop();
    if (this.open.length === 0) this.suspect = undefined;
    else if (this.suspect === undefined && this.isLeftOf(offset, opener)) this.suspect = opener;
  }

  /** Whether a closer starts its line, and is indented less than the line of its opener. */
  private isLeftOf(closer: number, opener: number): boolean {
    let start = closer;
    while (this.text[start - 1] === " ") start--;
    if (this.text[start - 1] !== "\n") return false;
    return this.text.startsWith(" ".repeat(closer - start + 1), this.text.lastIndexOf("\n", opener) + 1);
  }

  private blameBracket(detail = ""): void {
    const { suspect } = this;
    const offset = suspect ?? this.open.at(-1);
    if (offset === undefined) return;
    const opener = this.text[offset];
    const message = `the "${opener}" that opens here has no "${CLOSERS[opener]}"${suspect === undefined ? detail : ""}`;
    this.unclosed ??= { offset, message };
  }

  private quoteAt(offset: number): Unclosed {
    return { offset, message: `the quote (${this.text[offset]}) that opens here is not closed` };
  }
}

function isClosed(quoted: string): boolean {
  const bare = quoted.slice(1).replace(quoted[0] === '"' ? /\\./gs : /''/g, "");
  return bare.endsWith(quoted[0]);
}
