import type { JSX } from "preact";
import { FLOOD_DEPTH } from "../../../engine/hazards/shapes/channel.ts";
import type { Way } from "../../../engine/hazards/spec.ts";
import { PATH_ENDS } from "../../../engine/setup.ts";
import type { Cell } from "../../../grid/cell.ts";
import { Grid, gridKindOf } from "../../../grid/grid.ts";
import { rulesetOf } from "../../../rules/index.ts";
import type { HazardKind } from "../../../rules/ruleset.ts";
import type { Path } from "../../../scenario/problems.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { encounter } from "../../current.ts";
import { editPage } from "../../mode.ts";
import { makeMove, placeInGame } from "../../table/moves.ts";
import { setMoves, usesHeading } from "../changes/hazards.ts";
import { designFrom, designsIn } from "../design/designs.ts";
import { WAY_WORDS } from "../design/fields.ts";
import { HiddenTick } from "../tools/hide-tool.tsx";
import { inCells, type PieceProps } from "./creature-edits.ts";
import { ChoiceField, Field, NumberFields, writeValue } from "./fields.tsx";
import { DevilFields, WindField } from "./storm-fields.tsx";

/** In a game at the table, it is where the piece now stands. */
export function PlaceField({ id, path, start }: { id: string; path: Path; start: Cell }): JSX.Element {
  const now = placeInGame(id);
  const onSet = (to: string | undefined): boolean =>
    now ? makeMove({ do: "move", on: id, to }) : writeValue(path, to);
  return <Entry label="At" value={(now ?? start).join(", ")} onSet={onSet} />;
}

/** The ready kinds go by their ids, since several share a name. */
export function hazardKinds(scenario: Scenario): [string, string][] {
  const designs = designsIn(scenario);
  return Object.entries(scenario.book.hazards).map(([id, { name }]) => [
    id,
    designs.includes(id) ? `${name} (designed)` : id.replaceAll("-", " "),
  ]);
}

/** With only the size that counts on this grid. */
export function withSizeOnGrid({ size, ...kind }: HazardKind, { map }: Scenario): object {
  return { size: size[gridKindOf(map.layout)], ...kind };
}

const mphOf = (kind: HazardKind): number | undefined => ("mph" in kind ? kind.mph : undefined);

const editMoves = (index: number, moves: string): boolean =>
  encounter().edit((file, now) => setMoves(file, now, index, moves, encounter().content.value));

const ownWay = (kind: HazardKind): string => ("moves" in kind && kind.moves) || "random";

/** What goes with this one's way of moving: its heading, its path or its target. */
export function CourseFields({ scenario, index }: PieceProps): JSX.Element | null {
  const { type, rules, course, heading } = scenario.hazards[index];
  if (type !== "funnel") return null;
  const at = (key: string): Path => ["hazards", index, key];
  const own = ownWay(rules);
  // A heading by itself makes it go straight, so one that is rolled needs that said.
  const setHeading = (picked: string): boolean =>
    encounter().edit((file) => {
      file.set(at("heading"), picked || undefined);
      if (!picked && course.moves !== own && rules.speed > 0) file.set(at("moves"), course.moves);
    });
  const { directions } = new Grid(scenario.map.layout);
  const ways = [...new Set([...directions.map(({ name }) => name), ...(heading ? [heading] : [])])];
  return (
    <>
      {course.moves !== "path" && usesHeading({ ...rules, moves: course.moves }) && (
        <Choice
          label="Heading"
          value={heading ?? ""}
          options={[["", rules.speed > 0 ? "rolled" : "any"], ...ways.map((one) => [one, one] as const)]}
          onPick={setHeading}
        />
      )}
      {course.moves === "path" && (
        <ChoiceField label="At its path's end" at={at("afterPath")} value={course.afterPath} options={PATH_ENDS} />
      )}
      {course.moves === "chase" && (
        <ChoiceField
          label="Target"
          at={at("target")}
          value={course.target}
          options={["", ...scenario.creatures.map((one) => one.id)]}
        />
      )}
      {course.moves !== own && rules.speed > 0 && (
        <button type="button" class="worded" onClick={() => editMoves(index, own)}>
          Go its own way: move {WAY_WORDS[own as Way]}
        </button>
      )}
    </>
  );
}

export function HazardForm({ scenario, index }: PieceProps): JSX.Element {
  const { id, name, type, kind, rules, course, start, at: cell } = scenario.hazards[index];
  const at = (...steps: string[]): [string, number, ...string[]] => ["hazards", index, ...steps];
  const isDesign = designsIn(scenario).includes(kind);
  const design = (): void => {
    if (isDesign || encounter().edit((file, now) => designFrom(file, now, index, rules.name)))
      editPage.value = "Design";
  };
  const ways = Object.entries({ ...WAY_WORDS, path: "along a path" }).map(
    ([way, words]) => [way, way === ownWay(rules) ? `${words}, its own way` : words] as const,
  );
  return (
    <>
      {type === "funnel" && rules.speed > 0 && (
        <Choice label="Moves" value={course.moves} options={ways} onPick={(moves) => editMoves(index, moves)} />
      )}
      <CourseFields scenario={scenario} index={index} />
      <Field label="Name" at={at("name")} value={name} placeholder={rules.name} />
      <PlaceField id={id} path={at("at")} start={cell} />
      <Field label="First round" at={at("start")} value={start} />
      <HiddenTick id={id} />
      <button type="button" class="worded" onClick={design}>
        {isDesign ? "Change its design" : "Design your own from it"}
      </button>
      {!isDesign && <KindFields scenario={scenario} index={index} />}
    </>
  );
}

function KindFields({ scenario, index }: PieceProps): JSX.Element {
  const { type, kind, rules } = scenario.hazards[index];
  const at = (...steps: string[]): [string, number, ...string[]] => ["hazards", index, ...steps];
  const written = rulesetOf(scenario.book.id).hazards[rules.base ?? kind];
  return (
    <>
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
      <DevilFields scenario={scenario} index={index} />
      <NumberFields
        without={/^(mph|moves|forms|flood\.depth)$/}
        now={withSizeOnGrid(rules, scenario)}
        written={withSizeOnGrid(written, scenario)}
        inherited={withSizeOnGrid(scenario.book.hazards[kind], scenario)}
        more={["lasts", ...(rules.collision ? ["collisionCap"] : [])]}
        at={() => at()}
      />
    </>
  );
}
