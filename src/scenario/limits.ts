import { DICE_LIMITS } from "../dice/notation.ts";
import { LONGEST_CHANNEL } from "../engine/hazards/shapes/channel.ts";

/** Past any of these, a scenario is refused before it runs. `docs/scenario.md` lists them for users. */
export const LIMITS = {
  fileBytes: 2_000_000,
  importBytes: 100_000_000,
  /** In base64, it leaves room for the rest of a replay. */
  pictureBytes: 70_000_000,
  pictureSide: 32_000,
  picturePixels: 256_000_000,
  /** A creature's picture, which is part of the text: in characters, and in pixels a side. */
  tokenPicture: 40_000,
  tokenSide: 512,
  /** A replay also holds what happened. */
  replayBytes: 100_000_000,
  /** Its commas and opening brackets, which decide the memory that it takes. */
  replayMarks: 10_000_000,
  /** The record of a game at the table, once it is unpacked. */
  gameBytes: 100_000_000,
  /** In characters. Longer ones are cut short by chat and mail programs. */
  link: 16_000,
  /** A link that is opened, whoever made it. Its scenario unpacks to at most `fileBytes`. */
  openedLink: 160_000,
  nesting: 20,
  /** Counted with every YAML alias written out. */
  values: 400_000,
  aliases: 1000,
  nameLength: 100,
  seedLength: 200,
  outcomeLength: 500,
  textLength: 2000,
  mapSide: 500,
  /** How far past the map's edge a wall may run. */
  wallOverhang: 100,
  wallSegments: 50_000,
  wallLength: 100_000,
  doors: 1000,
  doorLength: 20,
  paintedCells: 1_000_000,
  buildings: 500,
  objects: 2000,
  /** Of the ground, and of a creature above it, in cells. */
  height: 500,
  mph: 1000,
  coordinate: 10_000,
  creatures: 500,
  hazards: 50,
  rounds: 10_000,
  hp: 1_000_000,
  creatureSpeed: 60,
  funnelSpeed: 100,
  funnelSide: 40,
  /** The width of a front. */
  across: 200,
  throwDistance: 2000,
  dice: DICE_LIMITS,
  waypoints: 500,
  /** The length of a flood's path, in cells. */
  channel: LONGEST_CHANNEL,
  weather: 50,
  /** Of one creature, and in one `multiattack`. It has as many heals. */
  attacks: 10,
  /** Of one imported creature. */
  doubts: 100,
  uses: 100,
  radius: 20,
  rulesFiles: 20,
  /** Of each sort, in one rules file. */
  kinds: 200,
  /** The links in a chain of `extends`, in one rules file. */
  extends: 20,
  pins: 10_000,
  interventions: 10_000,
  /** In the units of `workOfRound`: for one fight, and for all the fights of one question about the odds. */
  work: 20_000_000,
  oddsWork: 1e12,
  trials: 100_000_000,
  workers: 64,
  /** In one sweep. */
  variants: 400,
} as const;
