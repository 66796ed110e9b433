import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseAllDocuments,
  parseDocument,
  Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { fold } from "../names.ts";
import { Findings, type Path } from "../problems.ts";
import { isRecord } from "../schema/fields.ts";
import { YAML_OPTIONS } from "./read.ts";
import { aliasesOf } from "./yaml.ts";

/** A list or a record with no more values than this is written on one line. */
const SHORT = 14;

/**
 * A scenario's text, open for changes that keep its comments and its layout. JSON becomes YAML.
 * Keys are found in any letter case, and list entries are counted as the loader counts them.
 */
export class Editable {
  /** Whether anything has been set, added or removed since `toString` was last called. */
  isChanged = false;
  private readonly document: Document;
  private readonly hasAliases: boolean;
  /** The whole of it as plain values, until the next change. */
  private plain: unknown;

  constructor(text: string) {
    const [lines, options] = [text.replace(/\r\n?/g, "\n"), { ...YAML_OPTIONS, version: "1.2" } as const];
    // A stray "---" makes an empty document before or after the real one.
    this.document =
      parseAllDocuments(lines, options).find(({ contents }) => isCollection(contents)) ?? parseDocument(lines, options);
    const wasJson = isMap(this.document.contents) && this.document.contents.flow;
    let hasAliases = false;
    visit(this.document, {
      Alias: () => {
        hasAliases = true;
      },
      Seq: (_, node) => {
        if (!node.flow) node.items = node.items.filter((item) => !isScalar(item) || item.value !== null);
      },
    });
    this.hasAliases = hasAliases;
    if (wasJson) this.document.contents = this.nodeOf(this.document.toJS(), true);
  }

  /** As plain values, in which every number is still text. */
  get(path: Path): unknown {
    this.plain ??= this.document.toJS({ maxAliasCount: -1 });
    let value = this.plain;
    for (const step of path) {
      const key = isRecord(value) ? Object.keys(value).find((own) => fold(own) === fold(String(step))) : step;
      value =
        typeof value === "object" && value !== null && key !== undefined
          ? (value as Record<string, unknown>)[key]
          : undefined;
    }
    return value ?? undefined;
  }

  /** `undefined` removes the key or the entry. */
  set(path: Path, value: unknown): void {
    if (value !== undefined || this.get(path) !== undefined) this.changing(() => this.put(path, value));
  }

  private put(path: Path, value: unknown): void {
    const holder = this.reach(path.slice(0, -1), path[path.length - 1]);
    const key = keyIn(holder, path[path.length - 1]);
    if (value === undefined) {
      holder.delete(key);
      return;
    }
    const [old, node] = [holder.get(key, true), this.nodeOf(value, path.length === 1)];
    if (isScalar(old) || isCollection(old))
      Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore, anchor: old.anchor });
    holder.set(key, node);
    if (isCollection(node) && !node.flow) this.spread(path.slice(0, -1));
  }

  /** Puts entries in place of some of a list's, by default at its end. A lone value becomes a list first. */
  splice(path: Path, start: number | undefined, removed: number, ...entries: unknown[]): void {
    if (removed === 0 && entries.length === 0) return;
    const list = this.listAt(path);
    this.changing(() => {
      const nodes = entries.map((entry) => this.nodeOf(entry));
      const [old] = list.items.splice(start ?? list.items.length, removed, ...nodes);
      if (isNode(old) && nodes[0]) Object.assign(nodes[0], { comment: old.comment, commentBefore: old.commentBefore });
      if (nodes.some((node) => isMap(node) && (!node.flow || list.items.length > 1))) this.spread(path);
    });
    if (list.items.length === 0) this.set(path, undefined);
  }

  push(path: Path, entry: unknown): void {
    this.splice(path, undefined, 0, entry);
  }

  /** Makes sure that there is a list here. */
  list(path: Path): void {
    if (!Array.isArray(this.get(path))) this.changing(() => this.listAt(path));
  }

  /** Writes the collections along a path an entry to a line. Inside brackets, everything would be on one. */
  private spread(path: Path): void {
    let node: unknown = this.document.contents;
    for (const step of path) {
      node = isMap(node) || isSeq(node) ? node.get(keyIn(node, step), true) : undefined;
      if (isCollection(node)) node.flow = false;
    }
  }

  private listAt(path: Path): YAMLSeq {
    const holder = this.reach(path.slice(0, -1), path[path.length - 1]);
    const key = keyIn(holder, path[path.length - 1]);
    const old = this.own(holder, key);
    if (isSeq(old)) return old;
    const list = this.nodeOf([]) as YAMLSeq;
    list.flow = false;
    if (isMap(old)) list.items.push(old);
    else if (isScalar(old) && old.value)
      list.items.push(
        ...String(old.value)
          .split(",")
          .map((name) => new Scalar(name.trim())),
      );
    holder.set(key, list);
    return list;
  }

  toString(): string {
    this.isChanged = false;
    return this.document.toString({ lineWidth: 0, flowCollectionPadding: false });
  }

  /** The collection at a path, which is made if need be. `next` is the step that will be taken from it. */
  private reach(path: Path, next: Path[number]): YAMLMap | YAMLSeq {
    if (typeof next === "number") return this.listAt(path);
    if (path.length === 0) return this.document.contents as YAMLMap;
    const holder = this.reach(path.slice(0, -1), path[path.length - 1]);
    const key = keyIn(holder, path[path.length - 1]);
    const old = this.own(holder, key);
    if (isMap(old)) return old;
    const made = this.nodeOf({}, true) as YAMLMap;
    holder.set(key, made);
    return made;
  }

  /** If a change takes away an anchor, its value moves to the first alias that still needs it. */
  private changing(change: () => void): void {
    const targets = this.hasAliases
      ? aliasesOf(this.document, (message) => new Findings().refuse([], message))
      : undefined;
    change();
    this.isChanged = true;
    this.plain = undefined;
    if (!targets?.size) return;
    const anchors = new Set<string | undefined>();
    visit(this.document, {
      Alias: (_, alias) => (anchors.has(alias.source) ? undefined : targets.get(alias)),
      Value: (_, { anchor }) => void anchors.add(anchor),
    });
  }

  /** A change to one use of an alias is not meant for the others, so that use gets a copy. */
  private own(holder: YAMLMap | YAMLSeq, key: unknown): unknown {
    const node = holder.get(key, true);
    if (isAlias(node)) holder.set(key, this.nodeOf(node.toJS(this.document)));
    return holder.get(key, true);
  }

  private nodeOf(value: unknown, spread = false): Scalar | YAMLMap | YAMLSeq {
    const asText = JSON.parse(JSON.stringify(value), (_, inner) =>
      typeof inner === "number" || typeof inner === "boolean" ? String(inner) : inner,
    );
    const node = this.document.createNode(asText, { aliasDuplicateObjects: false }) as Scalar | YAMLMap | YAMLSeq;
    visit(node, {
      Scalar: (_, inner) => {
        // Left plain, some text of several lines is written as what reads back as a key.
        if (String(inner.value).includes("\n")) inner.type = "BLOCK_LITERAL";
      },
      Collection: (_, inner) => {
        const text = JSON.stringify(inner);
        inner.flow =
          !(spread && inner === node) &&
          !text.includes("\\n") &&
          (text.split(",").length <= SHORT || /^[[\]\d".,-]*$/.test(text));
      },
    });
    return node;
  }
}

function keyIn(holder: YAMLMap | YAMLSeq, step: Path[number]): unknown {
  return isMap(holder) ? (holder.items.find(({ key }) => fold(String(key)) === fold(String(step)))?.key ?? step) : step;
}
