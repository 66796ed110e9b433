import { asAreas } from "../grid/cell.ts";
import type { Layout } from "../grid/grid.ts";
import { gameName } from "../rules/game-names.ts";
import { RULESETS } from "../rules/index.ts";
import { valueAt, withKeysInPlace } from "../scenario/keys.ts";
import { LIMITS } from "../scenario/limits.ts";
import { loadLike, loadScenario } from "../scenario/load.ts";
import { lookUp, unknownName } from "../scenario/names.ts";
import { liftPicture, pictureKey } from "../scenario/picture.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { FORMAT_VERSION } from "../scenario/schema/fields.ts";
import { count } from "../scenario/words.ts";
import type { Account } from "./account.ts";
import { likelyRules } from "./creatures/carry.ts";
import { type MapDraft, nameOf, type PictureDraft, type Scene } from "./draft.ts";
import type { Image } from "./image.ts";
import { guessCell, layOn } from "./maps/backdrop.ts";
import { roofsUnder } from "./maps/roof-tiles.ts";
import { housesOf, largestThatFit, writtenPlan } from "./maps/rooms.ts";
import { frameFor } from "./maps/scene-picture.ts";
import { seatTokens } from "./placing/add-statblocks.ts";
import { type MapOptions, type Part, statblocksOf } from "./recognise.ts";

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

/** A scenario on its way. It is checked after every change, as a file would be. */
export class ScenarioDraft {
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
    this.scenario = loadLike(this.scenario, withKeysInPlace(this.scenario.source, changes));
  }

  setInMap(changes: object): void {
    this.set({ map: withKeysInPlace(this.map, changes) });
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
