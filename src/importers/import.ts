import { Document, isSeq, visit } from "yaml";
import { asAreas } from "../grid/cell.ts";
import type { Layout } from "../grid/grid.ts";
import { gameName } from "../rules/game-names.ts";
import { RULESETS } from "../rules/index.ts";
import { keyOf, valueAt } from "../scenario/keys.ts";
import { LIMITS } from "../scenario/limits.ts";
import { loadLike, loadScenario } from "../scenario/load.ts";
import { embedPicture, liftPicture, pictureKey } from "../scenario/picture.ts";
import { Findings, lookUp, unknownName } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { FORMAT_VERSION } from "../scenario/schema/fields.ts";
import { checkFileSize } from "../scenario/text.ts";
import { count } from "../scenario/words.ts";
import { Account } from "./account.ts";
import { guessCell, layOn } from "./backdrop.ts";
import { likelyRules } from "./creatures/carry.ts";
import { type MapDraft, nameOf, type PictureDraft, type Scene } from "./draft.ts";
import type { Image } from "./image.ts";
import { addStatblocks, noteUnfilled, seatTokens } from "./muster.ts";
import { onThisFloor } from "./namesakes.ts";
import { pickCreatures } from "./pick.ts";
import { type MapOptions, type Part, recognise, statblocksOf } from "./recognise.ts";
import { roofsUnder } from "./roof-tiles.ts";
import { housesOf, largestThatFit, unroofedRooms, writtenPlan } from "./rooms.ts";
import { frameFor, ofThisFloor } from "./scene-picture.ts";
import { type TokenPicture, tokenPicturesIn, withTokenPictures } from "./token-pictures.ts";

export interface ImportFile {
  readonly name: string;
  readonly content: Uint8Array | string;
}

export interface ImportOptions extends MapOptions {
  /** Gives the text of a rules file, by its path from `file`, the scenario that names it. */
  readonly readRules?: (path: string, file: string) => string | undefined;
  /** The ruleset of a new scenario. By default it is the one that the files were made for. */
  readonly rules?: string;
  /** Roof the enclosed rooms. */
  readonly roofs?: boolean;
  /** Make buildings of them, with roofs: of this build, or if it is `true`, of timber. */
  readonly buildings?: string | boolean;
  /** For a bare picture: its pixels to a cell, and the pixel at the corner of any cell. */
  readonly cell?: number;
  readonly corner?: readonly [number, number];
  /** Of the creatures in the files, take only those of these names. A name that is given twice gives two. */
  readonly pick?: readonly string[];
  /** The scenario to add to, unless one of the files is a map. */
  readonly into?: Scenario;
  /** If that came from a Foundry scene, the `frames` of its account, by which a tile's picture finds its place. */
  readonly frames?: Account["frames"];
}

export interface Imported {
  readonly scenario: Scenario;
  /** A picture that came with the files, as a data URL. */
  readonly image: string | undefined;
  readonly accounts: readonly Account[];
  /** The ids of the creatures that the files added, or gave numbers. */
  readonly imported: readonly string[];
  /** How many enclosed rooms have no roof. */
  readonly bareRooms: number;
}

export type { Part };

function readParts(files: readonly ImportFile[], options: MapOptions): Part[] {
  return files.map(({ name, content }) => {
    const account = new Account(name);
    return { content: recognise(content, options, account), account };
  });
}

/** Makes one scenario of a map, a picture and any creatures, in any order. Bad input throws a `ScenarioError`. */
export function importFiles(files: readonly ImportFile[], options: ImportOptions = {}): Imported {
  return assemble(readParts(files, options), options);
}

/** The names of the creatures in the files, in their order, for `pick`. */
export function listCreatures(files: readonly ImportFile[]): string[] {
  return readParts(files, {})
    .flatMap(statblocksOf)
    .map(({ name }) => name);
}

/** `sorted` are the pictures that are for tokens, where the caller has told them from the map's already. */
export function assemble(all: readonly Part[], options: ImportOptions, sorted?: readonly TokenPicture[]): Imported {
  if (all.length === 0) new Findings().refuse([], "there is no file to import");
  const parts = pickCreatures(all, options.pick);
  const base = only(
    "map",
    parts.filter(({ content }) => content.is === "scenario" || content.is === "scene"),
  );
  const onMap = base && new Draft(base, parts, options);
  const art = sorted ?? tokenPicturesIn(parts, (onMap?.scenario ?? options.into)?.creatures ?? []);
  const isBackdrop = ({ content, account }: Part): boolean =>
    content.is === "picture" && !art.some((one) => one.account === account);
  const backdrop = only("picture", ofThisFloor(parts.filter(isBackdrop), base?.account));
  const lists = parts.flatMap(({ content, account }) => (content.is === "creatures" ? [{ ...content, account }] : []));
  const draft =
    onMap ?? new Draft(backdrop ?? parts.find(({ content }) => content.is === "creatures") ?? parts[0], parts, options);
  if (backdrop?.content.is === "picture") draft.addPicture(backdrop.content.image, backdrop.account);
  const everyone = lists.flatMap(({ statblocks }) => statblocks);
  const changed = new Set<number>();
  for (const { statblocks, account } of lists) {
    const before = [valueAt(draft.scenario.source, "creatures")].flat();
    const here = base?.content.is === "scene" ? onThisFloor(statblocks, base.content.scene, account) : statblocks;
    const creatures = addStatblocks(draft.scenario, here, account, everyone);
    for (const [i, entry] of creatures.entries()) if (entry !== before[i]) changed.add(i);
    draft.set({ creatures });
  }
  if (art.length > 0) draft.set({ creatures: withTokenPictures(draft.scenario, art) });
  const isScene = base?.content.is === "scene";
  const noted = isScene ? base : lists.at(-1);
  if (noted) noteUnfilled(draft.scenario, isScene, noted.account);
  if (options.buildings)
    draft.addBuildings(options.buildings === true ? "timber" : options.buildings, (base ?? parts[0]).account);
  const rooms = base || options.roofs ? unroofedRooms(draft.scenario.map) : [];
  if (options.roofs && rooms.length > 0) {
    draft.addToMap({ roofs: asAreas(rooms.flat()) });
    (base ?? parts[0]).account.notes.push(`${count(rooms.length, "enclosed room")} got a roof`);
  }
  const { scenario, image } = draft;
  return {
    scenario,
    image,
    accounts: parts.map(({ account }) => account),
    imported: [...changed].map((i) => scenario.creatures[i].id),
    bareRooms: options.roofs ? 0 : rooms.length,
  };
}

function only(what: string, [first, second]: readonly Part[]): Part | undefined {
  second?.account.refuse(`a scenario has one ${what}, and ${first.account.file} is one already`);
  return first;
}

/** A scenario on its way. It is checked after every change, as a file would be. */
class Draft {
  scenario: Scenario;
  image: string | undefined;
  private readonly options: ImportOptions;
  /** Whether the map is ours to size, for want of one in the files. */
  private readonly blank: boolean = false;
  private readonly frames: readonly PictureDraft[];

  constructor({ content, account }: Part, parts: readonly Part[], options: ImportOptions) {
    this.options = options;
    this.frames = account.frames ?? options.frames ?? [];
    const [{ file }, { readRules }] = [account, options];
    const load = { file, readRules: readRules && ((path: string) => readRules(path, file)) };
    if (content.is === "scenario") {
      const { text, image } = liftPicture(content.text);
      this.scenario = loadScenario(text, load);
      this.image = image?.dataUrl;
      if (options.rules) this.set({ rules: options.rules });
      account.format = "a Stormgrid scenario";
      account.read.push("all of it");
      return;
    }
    if (content.is !== "scene" && options.into) {
      this.scenario = options.into;
      return;
    }
    const scene = content.is === "scene" ? content.scene : undefined;
    const statblocks = parts.flatMap(statblocksOf);
    const native = RULESETS.find(({ grid }) => grid === (scene?.map.grid ?? "square"));
    const rules = options.rules ?? scene?.rules ?? likelyRules(statblocks) ?? native?.id;
    const name = nameOf(scene?.name ?? account.file.replace(/^.*[\\/]|\.\w+$/g, ""), "Imported");
    const side = Math.max(30, 7 * Math.ceil(Math.sqrt(statblocks.length)));
    const map: MapDraft = scene?.map ?? { width: side, height: side };
    this.blank = !scene;
    this.image = scene?.image;
    this.scenario = loadScenario({ version: FORMAT_VERSION, name, rules, map, creatures: [] }, load);
    if (scene) this.furnish(scene, account);
  }

  /** Adds those parts of a scene that depend on its loaded map or on the rules. */
  private furnish({ roofTiles = [], weather, tokens }: Scene, account: Account): void {
    const { map, book } = this.scenario;
    this.addToMap({ roofs: asAreas(roofsUnder(roofTiles, map, account)) });
    const kind = weather?.kinds.find((id) => Object.hasOwn(book.weather, id));
    if (kind) {
      this.set({ weather: [kind] });
      account.notes.push(`its weather, ${weather?.name}, is played as ${book.weather[kind].name}`);
    } else if (weather) account.leftOut.push(`its weather, ${weather.name}: ${gameName(book.id)} has none like it`);
    if (tokens.length > 0) this.set({ creatures: seatTokens(this.scenario, tokens, account) });
  }

  get map(): Readonly<Record<string, unknown>> {
    return valueAt(this.scenario.source, "map") as Record<string, unknown>;
  }

  set(changes: object): void {
    this.scenario = loadLike(this.scenario, merged(this.scenario.source, changes));
  }

  setInMap(changes: object): void {
    this.set({ map: merged(this.map, changes) });
  }

  addToMap(lists: Record<string, readonly unknown[]>): void {
    for (const [key, entries] of Object.entries(lists).filter(([, { length }]) => length > 0)) {
      const old = valueAt(this.map, key);
      this.setInMap({ [key]: [...(Array.isArray(old) ? old : []), ...entries] });
    }
  }

  addBuildings(typed: string, account: Account): void {
    const { map, book } = this.scenario;
    const builds = Object.keys(book.builds).filter((id) => !book.builds[id].fence);
    const build = lookUp(typed, builds) ?? account.refuse(unknownName("build", typed, builds));
    const all = housesOf(map);
    const houses = largestThatFit(all, map);
    this.addToMap({
      roofs: asAreas(houses.flatMap(({ bare }) => bare)),
      buildings: houses.map(({ cells }) => ({ build, ...writtenPlan(cells) })),
    });
    account.notes.push(
      houses.length > 0
        ? `its enclosed rooms became ${count(houses.length, `${build} building`)}`
        : "it has no enclosed room to make a building of",
    );
    account.leave(all.length - houses.length, "smaller building", `a map takes at most ${LIMITS.buildings}`);
  }

  addPicture({ dataUrl, pixels }: Image, account: Account): void {
    account.format = "a picture";
    account.read.push(`${pixels.join(" by ")} pixels`);
    this.image = dataUrl;
    const file = nameOf(account.file.replace(/^.*[\\/]/, ""), "picture");
    const own = { image: pictureKey(dataUrl), name: file, pixels };
    const { layout } = this.scenario.map;
    if (this.blank || this.options.cell) {
      const { from, to, ...size } = this.alignment(pixels, file, layout, account);
      this.setInMap({ ...(this.blank && size), picture: { ...own, from, to } });
      return;
    }
    const frame = frameFor(file, pixels, this.scenario.map, this.frames, account);
    this.setInMap({ picture: { ...own, ...frame } satisfies PictureDraft });
  }

  private alignment(pixels: Image["pixels"], file: string, layout: Layout, account: Account): ReturnType<typeof layOn> {
    const guess = guessCell(pixels, file);
    const { cell = guess.cell, corner: [x, y] = [0, 0] } = this.options;
    const laid = layOn(pixels, { cell, corner: { x, y } }, layout, account);
    if (!this.options.cell)
      account.notes.push(`the grid of ${laid.width} by ${laid.height} cells is a guess: ${guess.why}`);
    return laid;
  }
}

function merged(record: object, changes: object): object {
  return { ...record, ...Object.fromEntries(Object.entries(changes).map(([key, to]) => [keyOf(record, key), to])) };
}

/** The scenario as a file, with a line to each wall and creature. Given its picture, the file holds that too. */
export function writeImported(scenario: Scenario, image?: string, format: "yaml" | "json" = "yaml"): string {
  const { file, rulesFiles } = scenario;
  // Copies of rules files are brought up to date with the files that were read.
  const copies = valueAt(scenario.source, "rulesFiles");
  const source = copies ? merged(scenario.source, { rulesFiles: { ...copies, ...rulesFiles } }) : scenario.source;
  const text = format === "json" ? JSON.stringify(source) : yamlOf(source);
  checkFileSize(text.length, file);
  return image ? embedPicture(text, image) : text;
}

function yamlOf(source: object): string {
  const document = new Document(source, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar: (_, node) => {
      // The command line spells these out as escapes, which YAML reads only in double quotes.
      if (/[^\P{Cc}\n]|\p{Bidi_Control}/u.test(String(node.value))) node.type = "QUOTE_DOUBLE";
    },
  });
  visit(document, {
    Collection: (_, node, ancestors) => {
      const isPoint = isSeq(node) && node.items.every((item) => typeof Reflect.get(Object(item), "value") === "number");
      if (!isPoint && !isSeq(ancestors.at(-1))) return undefined;
      node.flow = true;
      return visit.SKIP;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
