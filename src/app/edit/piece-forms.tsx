import type { JSX } from "preact";
import { FLOOD_DEPTH } from "../../engine/hazards/channel.ts";
import { PATH_ENDS } from "../../engine/setup.ts";
import type { Cell } from "../../grid/cell.ts";
import { rulesetOf } from "../../rules/index.ts";
import type { HazardKind } from "../../rules/ruleset.ts";
import type { Path } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Choice } from "../controls.tsx";
import { encounter } from "../current.ts";
import { makeMove, placeInGame } from "../table/moves.ts";
import { inCells, type PieceProps } from "./creature-edits.ts";
import { Entry, Field, Numbers, Pick, write } from "./fields.tsx";
import { pathAcross, setWay } from "./pieces.ts";
import { Forms, WindField } from "./storm-fields.tsx";

/** In a game at the table, it is where the piece now stands. */
export function PlaceField({ id, path, start }: { id: string; path: Path; start: Cell }): JSX.Element {
  const now = placeInGame(id);
  const onSet = (to: string | undefined): boolean => (now ? makeMove({ do: "move", on: id, to }) : write(path, to));
  return <Entry label="At" value={(now ?? start).join(", ")} onSet={onSet} />;
}

const WAYS = [
  ["random", "at random, as written"],
  ["path", "along a path"],
  ["drift", "with the wind"],
  ["chase", "after the nearest creature"],
  ["fire", "within the fire"],
] as const;

/** With only the size that counts on this grid. */
export function sized({ size, ...kind }: HazardKind, { map }: Scenario): object {
  return { size: size[map.layout === "square" ? "square" : "hex"], ...kind };
}

const mphOf = (kind: HazardKind): number | undefined => ("mph" in kind ? kind.mph : undefined);

export function HazardForm({ scenario, index }: PieceProps): JSX.Element {
  const { id, name, type, kind, rules, course, start, size, at: cell } = scenario.hazards[index];
  const at = (...steps: string[]): [string, number, ...string[]] => ["hazards", index, ...steps];
  const setMoves = (moves: string): boolean =>
    encounter().edit((file, now) => {
      setWay(
        file,
        now,
        id,
        moves === "path" ? pathAcross(now, size, placeInGame(id) ?? cell, encounter().content.value) : [],
      );
      if (moves !== "path" && moves !== "random") file.set(at("moves"), moves);
    });
  const written = rulesetOf(scenario.book.id).hazards[rules.base ?? kind];
  return (
    <>
      {type === "funnel" && <Choice label="Moves" value={course.moves} options={WAYS} onPick={setMoves} />}
      {type === "funnel" && course.moves !== "random" && (
        <button type="button" class="worded" onClick={() => setMoves("random")}>
          Use the written rule: move at random
        </button>
      )}
      {type === "funnel" && course.moves === "path" && (
        <Pick label="At its end" at={at("afterPath")} value={course.afterPath} options={PATH_ENDS} />
      )}
      {course.moves === "chase" && (
        <Pick
          label="Target"
          at={at("target")}
          value={course.target}
          options={["", ...scenario.creatures.map((one) => one.id)]}
        />
      )}
      <Field label="Name" at={at("name")} value={name} placeholder={rules.name} />
      <PlaceField id={id} path={at("at")} start={cell} />
      <Field label="First round" at={at("start")} value={start} />
      {type === "funnel" ? (
        <WindField
          at={at("mph")}
          mph={rules.mph}
          written={mphOf(written)}
          inherited={mphOf(scenario.book.hazards[kind])}
        />
      ) : (
        <Field label={inCells("Depth", scenario)} at={at("flood", "depth")} value={rules.flood.depth ?? FLOOD_DEPTH} />
      )}
      <Forms scenario={scenario} index={index} />
      <Numbers
        without={/^(mph|forms|flood\.depth)$/}
        now={sized(rules, scenario)}
        written={sized(written, scenario)}
        inherited={sized(scenario.book.hazards[kind], scenario)}
        more={["lasts", ...(rules.collision ? ["collisionCap"] : [])]}
        at={() => at()}
      />
    </>
  );
}
