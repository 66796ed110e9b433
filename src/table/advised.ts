import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Cell, sameCell } from "../grid/cell.ts";
import { type AdvisedWalk, type Game, lastStep, movesMade, placeOf } from "../scenario/game/game.ts";

// Advice that a game is following is a part of that game, so it is stored, undone and shared with it.

const hashOfText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);

/** `text` is the scenario's, as it is now. With no walks, the game stops following any advice. */
export function followAdvice({ advised: _, ...game }: Game, walks: readonly AdvisedWalk[], text: string): Game {
  if (walks.length === 0) return game;
  const kept = walks.map(({ id, to, round }) => ({ id, to, round }));
  return { ...game, advised: { walks: kept, moves: movesMade(game), text: hashOfText(text) } };
}

/** Whether the scenario's text has changed since the advice was followed. */
export function isEditedSinceAdvice({ advised }: Game, text: string): boolean {
  return advised !== undefined && advised.text !== hashOfText(text);
}

/** The advised walks whose turns are not over. Each is from where its creature now is. */
export function comingWalks(game: Game): (AdvisedWalk & { readonly from: Cell })[] {
  const [now, { world, shape }] = [placeOf(game), lastStep(game)];
  return (game.advised?.walks ?? []).flatMap((walk) => {
    const { id, to, round } = walk;
    const state = world.creatures.find((one) => one.id === id);
    const isPast = now.round > round || (now.round === round && now.turn > shape.order.indexOf(id));
    return state?.status === "up" && !isPast && !sameCell(state.at, to) ? { ...walk, from: state.at } : [];
  });
}
