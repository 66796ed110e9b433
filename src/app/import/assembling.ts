import type { Account } from "../../importers/account.ts";
import type { Token } from "../../importers/draft.ts";
import { assemble } from "../../importers/import.ts";
import { looksLikeToken, type TokenPicture, tokenPicturesIn } from "../../importers/placing/token-pictures.ts";
import type { Part } from "../../importers/recognise.ts";
import { writeImported } from "../../importers/write.ts";
import { valueAt } from "../../scenario/keys.ts";
import { pictureKey } from "../../scenario/picture.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { type Difference, differences } from "../edit/changes/differences.ts";
import { type Source, scenarioOf } from "../encounter/source.ts";
import { blobOf } from "./data-url.ts";
import { shrink } from "./shrink.ts";

/** The encounter that is open as files arrive. */
export interface Open {
  readonly source: Source;
  /** Whether its map has a place for a picture and nothing in it. */
  readonly needsPicture: boolean;
  readonly selected?: string;
  readonly frames?: Account["frames"];
}

export interface Assembled {
  /** A scenario to open. Without one, the changes are for the one that is open. */
  readonly source?: Source;
  readonly changes: readonly Difference[];
  /** The accounts of a map and its picture, and of tokens' pictures that came without creatures. */
  readonly map?: { readonly accounts: readonly Account[] };
  /** The ids of the creatures that got numbers, the accounts of their files, and the names of those that are lists. */
  readonly cast?: {
    readonly creatures: readonly string[];
    readonly accounts: readonly Account[];
    readonly lists: readonly string[];
  };
}

/** The pictures for tokens, made small. A lone one that looks like a token, and is named after none, is the selected creature's. */
async function tokenPicturesFor(
  parts: readonly Part[],
  present: readonly (Token | ScenarioCreature)[],
  selected: string | undefined,
): Promise<TokenPicture[]> {
  const found = tokenPicturesIn(parts, present);
  const [{ content, account }] = parts;
  const isLone = found.length === 0 && parts.length === 1 && content.is === "picture";
  if (isLone && looksLikeToken(content.image.pixels) && present.some((one) => "id" in one && one.id === selected))
    found.push({ image: content.image, account, owner: selected });
  const art: TokenPicture[] = [];
  for (const one of found) art.push({ ...one, image: await shrink(blobOf(one.image.dataUrl), one.account.file) });
  return art;
}

/**
 * Creatures and their pictures join `own`, a scenario among the files, or else the open one. So does a picture that is
 * meant for its map. Any other picture starts a new map. A map's picture is added to `pictures`.
 */
export async function assembleImport(
  parts: readonly Part[],
  own: Source | undefined,
  open: Open | undefined,
  forPicture: boolean | undefined,
  pictures: Map<string, Blob>,
): Promise<Assembled> {
  const [scene] = parts.flatMap(({ content, account }) =>
    content.is === "scene" ? [{ ...content.scene, account }] : [],
  );
  if (own) scene?.account.refuse(`a scenario has one map, and ${own.file} is one already`);
  const base = own ?? (scene ? undefined : open?.source);
  const before = base && scenarioOf(base);
  const art = forPicture
    ? []
    : await tokenPicturesFor(parts, scene?.tokens ?? before?.creatures ?? [], own ? undefined : open?.selected);
  const hasBackdrop = parts.filter(({ content }) => content.is === "picture").length > art.length;
  const into = own || !hasBackdrop || (forPicture ?? open?.needsPicture) ? before : undefined;
  const frames = into && !own ? open?.frames : undefined;
  const { scenario, image, accounts, imported: creatures } = assemble(parts, { into, frames }, art);
  if (image) pictures.set(pictureKey(image), blobOf(image));

  const lists = parts.filter(({ content }) => content.is === "creatures").map(({ account }) => account);
  const ofCast = lists.length > 0 ? [...lists, ...art.map(({ account }) => account)] : [];
  const ofMap = accounts.filter((account) => !ofCast.includes(account));
  const told = {
    map: ofMap.length > 0 ? { accounts: ofMap } : undefined,
    cast: lists.length > 0 ? { creatures, accounts: ofCast, lists: lists.map(({ file }) => file) } : undefined,
  };
  if (into) return { source: own, changes: changesByImport(into, scenario), ...told };
  const file = `${(scenario.file ?? "imported").replace(/\.\w+$/, "")}.yaml`;
  return { source: { file, text: writeImported(scenario) }, changes: [], ...told };
}

/** What an import changed in the open scenario. */
export function changesByImport(before: Scenario, after: Scenario): Difference[] {
  const [old, now] = [before, after].map(({ source }) => ({
    picture: valueAt(valueAt(source, "map"), "picture"),
    creatures: valueAt(source, "creatures") || [],
  }));
  return [
    ...differences(["map", "picture"], old.picture, now.picture),
    ...differences(["creatures"], old.creatures, now.creatures),
  ];
}
