import { Composer, CST } from "yaml";

// The composer makes an Error of every mistake in a document, and a hostile one has hundreds of thousands. So a large
// document is first tried in parts, and cut short after the first part that is full of them.

type Options = ConstructorParameters<typeof Composer>[0];
type Collection = CST.BlockMap | CST.BlockSequence | CST.FlowCollection;

/** In characters, as is a part. Trying costs time, and a document below this cannot hold enough errors to matter. */
const LARGE = 200_000;
const PART = 10_000;
/** Taking a part out of its place can cause a few errors, but not this many. */
const MANY_ERRORS = 20;

/** `length` is that of the text. An error follows what is cut, so that it never passes as the whole. */
export function* cutAfterErrors(tokens: Iterable<CST.Token>, length: number, options: Options): Generator<CST.Token> {
  for (const token of tokens) {
    const wasCut =
      length > LARGE && token.type === "document" && cutItem({ ...token, sep: token.end }, length, options);
    yield token;
    if (!wasCut) continue;
    yield { type: "error", offset: token.offset, source: "", message: "it has too many mistakes to read" };
    return;
  }
}

/** Returns whether it was cut. */
function cut(collection: Collection, end: number, options: Options): boolean {
  const items: CST.CollectionItem[] = collection.items;
  const startOf = (index: number): number => {
    const item = items.at(index);
    return (item?.start[0] ?? item?.key ?? item?.sep?.[0] ?? item?.value)?.offset ?? end;
  };
  for (let from = 0, to = 1; from < items.length; from = to++) {
    while (to < items.length && startOf(to + 1) - startOf(from) <= PART) to++;
    const isFaulty =
      startOf(to) - startOf(from) > PART
        ? cutItem(items[from], startOf(to), options)
        : errorsIn({ ...collection, items: items.slice(from, to) } as Collection, options) > MANY_ERRORS;
    if (!isFaulty) continue;
    items.length = to;
    return true;
  }
  return false;
}

/** An item that is too long to try holds a large collection, or a long run of strays such as `: : :`. */
function cutItem({ start, key, sep = [], value }: CST.CollectionItem, end: number, options: Options): boolean {
  const trailers = [key, value].map((one) => (one && "end" in one ? one.end : one && "props" in one ? one.props : []));
  return [
    CST.isCollection(key) && cut(key, sep[0]?.offset ?? end, options),
    CST.isCollection(value) && cut(value, end, options),
    ...[start, sep, ...trailers].map((tokens = []) => cutStrays(tokens)),
  ].includes(true);
}

function cutStrays(tokens: CST.Token[]): boolean {
  const marks = tokens.filter(({ type }) => type !== "space" && type !== "newline" && type !== "comment");
  if (marks.length > MANY_ERRORS) tokens.length = tokens.indexOf(marks[MANY_ERRORS]);
  return marks.length > MANY_ERRORS;
}

function errorsIn(value: Collection, options: Options): number {
  const [{ errors }] = new Composer(options).compose([{ type: "document", offset: value.offset, start: [], value }]);
  return errors.length;
}
