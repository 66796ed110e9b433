import type { Snapshot } from "../../../engine/snapshots.ts";
import { lastStep } from "../../../scenario/game/game.ts";
import type { Content } from "../../encounter/content.ts";

/** The encounter's game, if it has one, and whether that is on show. */
export type Play = Pick<Content, "game" | "atTable">;

export function worldOf({ game, atTable }: Play): Snapshot | undefined {
  return game && atTable ? lastStep(game).world : undefined;
}
