import { lookUp, unknownName } from "../../scenario/names.ts";
import { count } from "../../scenario/words.ts";
import { type Account, someOf } from "../account.ts";
import { nameOf } from "../draft.ts";
import { dig, listAt, numberAt, textAt } from "../json.ts";
import type { Canvas } from "./canvas.ts";
import { documents } from "./documents.ts";

/** In feet. A wall up to this high can be clambered over, and what starts above it is overhead. */
export const HEADROOM = 5;

/** A level of Foundry 14 or of the Levels module, or the whole of a scene that has none. Heights are in feet. */
export interface Floor {
  readonly name: string;
  /** That of a level of Foundry's own, by which documents name it. */
  readonly id?: string;
  readonly level?: unknown;
  readonly bottom: number;
  readonly top: number;
  /** The height at which one stands on it. */
  readonly base: number;
}

/** The floors of a scene, and the one that is imported. */
export class Floors {
  /** From the lowest up. */
  readonly all: readonly Floor[];
  readonly chosen: Floor;
  private readonly canvas: Canvas;

  constructor(scene: unknown, canvas: Canvas, wanted: string | undefined, account: Account) {
    this.canvas = canvas;
    this.all = floorsOf(scene, canvas);
    const names = this.all.map(({ name }) => name);
    const named = (typed: string): Floor => {
      if (names.length === 1 && !lookUp(typed, names)) account.refuse(`it has only one floor, so none is "${typed}"`);
      return this.all[names.indexOf(lookUp(typed, names) ?? account.refuse(unknownName("floor", typed, names)))];
    };
    this.chosen = wanted === undefined ? this.likeliest(scene, account) : named(wanted);
    if (names.length === 1) return;
    const others = names.filter((name) => name !== this.chosen.name);
    const pictures = this.all.flatMap(({ level }) => textAt(level, "background.src") ?? []);
    account.floors = { names, chosen: this.chosen.name, pictures };
    account.read.push(`the floor "${this.chosen.name}"`);
    account.leftOut.push(`${count(others.length, "other floor")} (${someOf(others)}): a map has one`);
  }

  /** The floors that a wall, a tile or a region names. One that names none is on them all. */
  namedBy(document: unknown): Floor[] {
    const ids = listAt(document, "levels");
    return this.all.filter(({ id }) => id !== undefined && ids.includes(id));
  }

  includes(document: unknown): boolean {
    const named = this.namedBy(document);
    return named.length === 0 || named.includes(this.chosen);
  }

  /** The level that a token names, or else the highest floor that it is not under. */
  ofToken(token: unknown): Floor {
    const level = textAt(token, "level");
    return this.all.find(({ id }) => level && id === level) ?? this.at(this.canvas.feetAt(token, "elevation") ?? 0);
  }

  private at(height: number): Floor {
    return this.all.findLast(({ bottom }) => bottom <= height) ?? this.all[0];
  }

  /** Where most of the party stands, or else the one that the scene opens on. */
  private likeliest(scene: unknown, account: Account): Floor {
    const opening = textAt(scene, "initialLevel");
    const first = this.all.find(({ id }) => opening && id === opening) ?? this.at(0);
    const party = documents(scene, "tokens", account)
      .filter((token) => numberAt(token, "disposition") === 1)
      .map((token) => this.ofToken(token));
    const standing = (floor: Floor): number => party.filter((one) => one === floor).length;
    return this.all.reduce((best, floor) => (standing(floor) > standing(best) ? floor : best), first);
  }
}

function floorsOf(scene: unknown, canvas: Canvas): Floor[] {
  const floor = (given: unknown, name: string | undefined, bottomAt: string, topAt: string): Floor => {
    const [bottom = -Infinity, top = Infinity] = [canvas.feetAt(given, bottomAt), canvas.feetAt(given, topAt)];
    const base = Number.isFinite(bottom) ? bottom : top > 0 ? 0 : top - 2 * HEADROOM;
    return { name: nameOf(name, `${base} feet`), bottom, top, base };
  };
  const own = listAt(scene, "levels").map((level) => ({
    ...floor(level, textAt(level, "name"), "elevation.bottom", "elevation.top"),
    id: textAt(level, "_id"),
    level,
  }));
  const ofModule = listAt(scene, "flags.levels.sceneLevels").map((one) => floor(one, textAt(one, "2"), "0", "1"));
  const found = own.length > 1 || ofModule.length < 2 ? own : ofModule;
  if (found.length === 0) return [{ name: "Ground", bottom: -Infinity, top: Infinity, base: 0 }];
  const seen = new Map<string, number>();
  return found
    .toSorted((a, b) => a.base - b.base)
    .map((one) => {
      const nth = (seen.get(one.name.toLowerCase()) ?? 0) + 1;
      seen.set(one.name.toLowerCase(), nth);
      return { level: dig(scene, "levels.0"), ...one, name: nth > 1 ? `${one.name} (${nth})` : one.name };
    });
}
