import type { Size } from "../../engine/creatures/size.ts";
import { Grid } from "../../grid/grid.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { count } from "../../scenario/words.ts";
import { type Account, someOf } from "../account.ts";
import { FEET_PER_CELL } from "../creatures/statblock.ts";
import { nameOf, type Scene, type Token } from "../draft.ts";
import { fileNameIn } from "../file-name.ts";
import { dig, numberAt, textAt } from "../json.ts";
import type { Canvas } from "./canvas.ts";
import { documents, isHidden, textureOf } from "./documents.ts";
import type { Floors } from "./floors.ts";
import type { Regions } from "./regions.ts";

/** By disposition. A secret one, -2, is hostile in play. */
const TEAMS = new Map([
  [1, "party"],
  [0, "neutral"],
]);

function sizeOf(cells: number): Size {
  if (cells < 1) return cells <= 0.5 ? "tiny" : "small";
  return (["medium", "large", "huge", "gargantuan", "gargantuan"] as const)[Math.round(cells) - 1] ?? "colossal";
}

function nameOfToken(token: unknown): string {
  return nameOf(textAt(token, "name", "delta.name", "actorData.name"), "Token");
}

/** A linked token is its actor, whatever else it still holds. */
function ownHp(token: unknown, key: "max" | "value"): number | undefined {
  if (dig(token, "actorLink") === true) return undefined;
  return numberAt(dig(token, "delta.system", "actorData.system", "actorData.data"), `attributes.hp.${key}`);
}

export function readTokens(
  scene: unknown,
  canvas: Canvas,
  floors: Floors,
  regions: Regions,
  account: Account,
): Pick<Scene, "tokens" | "elsewhere"> {
  const all = documents(scene, "tokens", account);
  const here = all.filter((token) => floors.ofToken(token) === floors.chosen);
  account.refuseIfCrowded(here.length, "take some tokens off the scene", "tokens");
  const elsewhere = all
    .filter((token) => floors.ofToken(token) !== floors.chosen)
    .map((token) => ({ name: nameOfToken(token), token: { actor: textAt(token, "actorId") } }));
  if (elsewhere.length > 0) account.leftOut.push(`${someOf(elsewhere.map(({ name }) => name))}: on another floor`);
  const hidden = here.filter(isHidden).length;
  if (hidden > 0) account.notes.push(`${count(hidden, "hidden token")} will be in plain view`);
  const hurt = here.flatMap((token) => {
    const left = ownHp(token, "value");
    return left === undefined || left === ownHp(token, "max") ? [] : [`${nameOfToken(token)} has ${left}`];
  });
  if (hurt.length > 0) account.notes.push(`all start at their most hit points, though in the scene ${someOf(hurt)}`);

  const grid = new Grid(canvas.layout);
  const tokens = here.map((token): Token => {
    const [x, y] = ["x", "y"].map(
      (key) =>
        numberAt(token, key) ??
        account.refuse("must be a number; the file is damaged", `tokens[${all.indexOf(token)}].${key}`),
    );
    const [width, height] = [numberAt(token, "width") ?? 1, numberAt(token, "height") ?? 1];
    const middle = canvas.middleOf(x, y, width, height);
    const { base } = floors.chosen;
    const feet = canvas.feetAt(token, "elevation") ?? base;
    // One at its floor's own height stands on it, even if its middle is over the edge.
    const above = feet === base ? 0 : Math.floor((feet - regions.heightAt(grid.cellAt(middle))) / FEET_PER_CELL + 0.01);
    const altitude = Math.min(above, LIMITS.height);
    const hp = Math.round(ownHp(token, "max") ?? 0);
    const hasHp = hp > 0 && hp <= LIMITS.hp;
    const [actor, art] = [nameOf(textAt(token, "actorId"), ""), fileNameIn(textureOf(token))];
    const source = { ...(actor && { actor }), ...(art && { art }), ...(hasHp && { ownHp: true }) };
    return {
      name: nameOfToken(token),
      team: TEAMS.get(numberAt(token, "disposition") ?? -1) ?? "enemies",
      size: sizeOf(Math.max(width, height)),
      ...(hasHp && { hp }),
      ...(altitude > 0 && { [textAt(token, "movementAction") === "climb" ? "climbing" : "flying"]: true, altitude }),
      ...(Object.keys(source).length > 0 && { token: source }),
      middle,
    };
  });
  const aloft = tokens.filter(({ flying }) => flying).map(({ name }) => name);
  if (aloft.length > 0) account.notes.push(`above the ground, and so taken to fly: ${someOf(aloft)}`);
  return { tokens, elsewhere };
}
