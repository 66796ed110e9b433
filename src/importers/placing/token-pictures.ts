import { valueAt, withKeys } from "../../scenario/keys.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { fold } from "../../scenario/names.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Account, someOf } from "../account.ts";
import type { Statblock } from "../creatures/statblock.ts";
import { fileNameIn, isSameFile, withoutExtension } from "../file-name.ts";
import type { Image } from "../image.ts";
import { type Part, statblocksOf } from "../recognise.ts";
import { type Named, namesakesOf, stemOf } from "./namesakes.ts";

/** A picture that is no map's. */
export interface TokenPicture {
  readonly image: Image;
  readonly account: Account;
  /** The one creature that it came with, where its name does not say whose it is. */
  readonly of?: Statblock;
  /** Or the id of the creature that it was dropped on. */
  readonly owner?: string;
}

/** In pixels. A square picture of up to this side is likelier a token than a map. */
const USUAL_SIDE = 1200;

export function looksLikeToken([width, height]: readonly number[]): boolean {
  return Math.max(width, height) <= USUAL_SIDE && Math.abs(width / height - 1) <= 0.1;
}

/** The file name of a stat block's picture, if that is of a kind that can be added. */
export function artOf({ picture }: Statblock): string | undefined {
  return /\.(png|jpe?g|webp)(\?|$)/i.test(picture ?? "") ? fileNameIn(picture) : undefined;
}

/** The indexes of the creatures whose token names this file, or else of those that it is named after. */
function ownersOf(file: string, creatures: readonly Named[]): number[] {
  const name = fold(withoutExtension(fileNameIn(file) ?? "").replace(/^token[\s_.-]+|[\s_.-]+token$/i, ""));
  const claims: ((creature: Named) => boolean)[] = [
    ({ token }) => isSameFile(token?.art, file),
    (creature) => fold(creature.name) === name || stemOf(creature.name) === name,
  ];
  const owners = claims.map((claim) => [...creatures.keys()].filter((index) => claim(creatures[index])));
  return owners.find(({ length }) => length > 0) ?? [];
}

/** Those of the files' pictures that are for tokens. `present` are the creatures that the map has already. */
export function tokenPicturesIn(parts: readonly Part[], present: readonly Named[]): TokenPicture[] {
  const pictures = parts.flatMap(({ content, account }) => (content.is === "picture" ? [{ ...content, account }] : []));
  const statblocks = [...new Set(parts.flatMap(statblocksOf))];
  const ofMap = parts.flatMap(({ account }) => account.frames ?? []);
  const creatures = [...present, ...statblocks.map((one) => ({ name: one.name, token: { art: artOf(one) } }))];
  const open = pictures.filter(({ account }) => !ofMap.some(({ name }) => isSameFile(name, account.file)));
  const claimed = open.filter(({ account }) => ownersOf(account.file, creatures).length > 0);
  const alike = open.filter((one) => !claimed.includes(one) && looksLikeToken(one.image.pixels));
  const isPair = parts.length === 2 && statblocks.length === 1;
  if (isPair) return [...claimed, ...alike.map((one) => ({ ...one, of: statblocks[0] }))];
  // A folder of tokens has some that nobody here needs.
  return claimed.length > 0 ? [...claimed, ...alike] : [];
}

/** The scenario's list of creatures, with each picture given to its own if it is small enough to keep. */
export function withTokenPictures({ source, creatures }: Scenario, pictures: readonly TokenPicture[]): unknown[] {
  const entries = [valueAt(source, "creatures") ?? []].flat();
  // The picture of `Goblin 2` goes on after that of all goblins.
  const claimants = ({ of, owner, account }: TokenPicture): number[] => {
    if (owner) return [...creatures.keys()].filter((index) => creatures[index].id === owner);
    return of ? namesakesOf(of, creatures, []) : ownersOf(account.file, creatures);
  };
  const owned = pictures
    .map((one) => ({ ...one, owners: claimants(one) }))
    .sort((a, b) => b.owners.length - a.owners.length);
  for (const { image, account, owners } of owned) {
    const names = someOf([...new Set(owners.map((index) => creatures[index].name))]);
    const fits = image.dataUrl.length <= LIMITS.tokenPicture && Math.max(...image.pixels) <= LIMITS.tokenSide;
    account.format = "a token's picture";
    account.read.push(names && fits ? `the picture of ${names}` : "nothing");
    if (!names) account.leftOut.push("the picture: no creature has its name");
    else if (!fits)
      account.leftOut.push(`the picture of ${names}: it is too large; drop it on the app, which shrinks it`);
    else for (const index of owners) entries[index] = withKeys(entries[index], { picture: image.dataUrl });
  }
  return entries;
}
