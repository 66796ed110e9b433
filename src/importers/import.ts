import { asAreas } from "../grid/cell.ts";
import { valueAt } from "../scenario/keys.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { count } from "../scenario/words.ts";
import { Account } from "./account.ts";
import { unroofedRooms } from "./maps/rooms.ts";
import { ofThisFloor } from "./maps/scene-picture.ts";
import { addStatblocks, noteUnfilled } from "./placing/add-statblocks.ts";
import { onThisFloor } from "./placing/namesakes.ts";
import { pickCreatures } from "./placing/pick.ts";
import { type TokenPicture, tokenPicturesIn, withTokenPictures } from "./placing/token-pictures.ts";
import { type MapOptions, type Part, recognise, statblocksOf } from "./recognise.ts";
import { type ImportOptions, ScenarioDraft } from "./scenario-draft.ts";

export interface ImportFile {
  readonly name: string;
  readonly content: Uint8Array | string;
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
  const onMap = base && new ScenarioDraft(base, parts, options);
  const art = sorted ?? tokenPicturesIn(parts, (onMap?.scenario ?? options.into)?.creatures ?? []);
  const isBackdrop = ({ content, account }: Part): boolean =>
    content.is === "picture" && !art.some((one) => one.account === account);
  const backdrop = only("picture", ofThisFloor(parts.filter(isBackdrop), base?.account));
  const lists = parts.flatMap(({ content, account }) => (content.is === "creatures" ? [{ ...content, account }] : []));
  const draft =
    onMap ??
    new ScenarioDraft(backdrop ?? parts.find(({ content }) => content.is === "creatures") ?? parts[0], parts, options);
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
