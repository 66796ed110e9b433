import type { JSX } from "preact";
import { dyingRulesOf } from "../../engine/dying.ts";
import { PATH_ENDS } from "../../engine/setup.ts";
import type { AttackSpec } from "../../engine/sheet.ts";
import { SIZES } from "../../engine/size.ts";
import { GEAR, VISIONS, WEAPONS } from "../../engine/weather/spec.ts";
import type { Cell } from "../../grid/cell.ts";
import { rulesetOf } from "../../rules/index.ts";
import type { HazardKind } from "../../rules/ruleset.ts";
import { writtenAttacks } from "../../scenario/creatures.ts";
import { fold, type Path } from "../../scenario/problems.ts";
import { PRONOUNS, type Scenario } from "../../scenario/scenario.ts";
import { NEUTRAL } from "../../scenario/teams.ts";
import { capital, term } from "../../scenario/words.ts";
import { TACTICS } from "../../tactics/index.ts";
import { Choice } from "../controls.tsx";
import { encounter } from "../current.ts";
import { makeMove, placeInGame } from "../table/moves.ts";
import { tool } from "./actions.ts";
import { setAttack, setNeutral, setTeam, spliceAttacks } from "./creatures.ts";
import { Entry, Field, Numbers, Pick, Tick, write } from "./fields.tsx";
import { pathAcross, setWay } from "./pieces.ts";

interface Props {
  readonly scenario: Scenario;
  readonly index: number;
}

/** In a game at the table, it is where the piece now stands. */
function PlaceField({ id, path, start }: { id: string; path: Path; start: Cell }): JSX.Element {
  const now = placeInGame(id);
  const onSet = (to: string | undefined): boolean => (now ? makeMove({ do: "move", on: id, to }) : write(path, to));
  return <Entry label="At" value={(now ?? start).join(", ")} onSet={onSet} />;
}

function Attacks({ scenario, index }: Props): JSX.Element {
  const { attacks } = scenario.creatures[index];
  const plain = writtenAttacks(scenario.creatures[index]);
  const set = (i: number, key: keyof AttackSpec) => (value: string | undefined) =>
    encounter().edit((file, now) => setAttack(file, now, index, i, key, value));
  const splice = (start: number, removed: number, ...added: object[]): boolean =>
    encounter().edit((file, now) => spliceAttacks(file, now, index, start, removed, ...added));
  return (
    <details>
      <summary>Attacks</summary>
      {[...plain.entries()].map(([i, attack]) => (
        <fieldset key={i}>
          <Entry label="Called" value={attack.name} onSet={set(i, "name")} />
          <Choice
            label="Weapon"
            value={attack.weapon}
            options={WEAPONS.map((one) => [one, one])}
            onPick={set(i, "weapon")}
          />
          {(["attack", "damage", "range"] as const).map((key) => (
            <Entry key={key} label={capital(key)} value={attack[key]} onSet={set(i, key)} />
          ))}
          <button type="button" class="link" onClick={() => splice(i, 1)}>
            Remove the {attack.name}
          </button>
        </fieldset>
      ))}
      <button
        type="button"
        class="link"
        onClick={() =>
          splice(plain.length, 0, {
            name: "bow",
            weapon: "bow",
            attack: attacks[0]?.attack ?? 5,
            damage: plain[0]?.damage ?? "1d8",
            range: 12,
          })
        }
      >
        Add an attack
      </button>
    </details>
  );
}

/** Whether its team is neutral and whether it lingers, where either is open to choice. */
function Side({ scenario, index }: Props): JSX.Element {
  const { book, party, creatures } = scenario;
  const { team, neutral, lingers } = creatures[index];
  const isFoe = !neutral && team !== party;
  return (
    <>
      {team !== undefined && team !== party && fold(team) !== NEUTRAL ? (
        <Tick
          label={`Team ${team} is neutral`}
          checked={neutral}
          onSet={(on) => encounter().edit((file) => setNeutral(file, team, on))}
        />
      ) : (
        neutral && <p class="note">It is neutral, and takes no side in a fight.</p>
      )}
      {isFoe && dyingRulesOf(book.settings).stopsAtZero && (
        <Tick
          label="Lingers at 0 hit points, as the party does"
          checked={lingers}
          onSet={(on) => write(["creatures", index, "lingers"], on)}
        />
      )}
    </>
  );
}

export function CreatureForm({ scenario, index }: Props): JSX.Element {
  const sheet = scenario.creatures[index];
  const at = (...steps: string[]): [string, number, ...string[]] => ["creatures", index, ...steps];
  const setTactic = (tactic: string): void => {
    if (tactic === "route") tool.value = "way";
    else
      encounter().edit((file) => {
        file.set(at("route"), undefined);
        file.set(at("tactic"), tactic);
      });
  };
  const rename = (name: string | undefined): boolean =>
    encounter().edit((file) => {
      file.set(at("id"), sheet.id);
      file.set(at("name"), name);
    });
  const setFlying = (on: boolean): boolean =>
    encounter().edit((file) => {
      file.set(at("flying"), on);
      if (!on) file.set(at("walkSpeed"), undefined);
    });
  return (
    <>
      <Entry label="Name" value={sheet.name} onSet={rename} />
      <Entry
        label="Team"
        value={sheet.team}
        onSet={(team) => encounter().edit((file, now) => setTeam(file, now, index, team))}
      />
      <Side scenario={scenario} index={index} />
      <Choice
        label="Tactic"
        value={sheet.tactic}
        options={Object.keys(TACTICS).map((one) => [one, one === "route" ? "route (draw it)" : one])}
        onPick={setTactic}
      />
      <Field label="Hit points" at={at("hp")} value={sheet.hp} />
      {(["defenses", "skills"] as const).flatMap((table) =>
        Object.entries(sheet[table]).map(([name, value]) => (
          <Field
            key={name}
            label={capital(term(name))}
            value={value}
            at={(file) => at(table === "skills" && file.get(at("saves", name)) ? "saves" : table, name)}
          />
        )),
      )}
      <Field label="Speed" at={at("speed")} value={sheet.speed} />
      <Pick label="Size" at={at("size")} value={sheet.size} options={SIZES} />
      <Attacks scenario={scenario} index={index} />
      <details>
        <summary>More</summary>
        <PlaceField id={sheet.id} path={at("at")} start={sheet.at} />
        <Field label="Initiative" at={at("initiative")} value={sheet.initiative} />
        <Field label="Morale %" at={at("morale")} value={sheet.morale} />
        <Pick label="Vision" at={at("vision")} value={sheet.vision} options={VISIONS} />
        <Pick label="Pronoun" at={at("pronoun")} value={sheet.pronoun} options={PRONOUNS} />
        <Field label="Arrives in round" at={at("arrives")} value={sheet.arrives} placeholder="there from the start" />
        <Tick label="Flying" checked={sheet.flying} onSet={setFlying} />
        {sheet.flying && <Field label="Speed on foot" at={at("walkSpeed")} value={sheet.walkSpeed} />}
        <Tick label="Climbing" checked={sheet.climbing} onSet={(on) => write(at("climbing"), on || undefined)} />
        {GEAR.map((gear) => (
          <Tick
            key={gear}
            label={`Gear for ${gear}`}
            checked={sheet.gear.includes(gear)}
            onSet={(on) =>
              write(
                at("protected"),
                GEAR.filter((one) => (one === gear ? on : sheet.gear.includes(one))),
              )
            }
          />
        ))}
      </details>
    </>
  );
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

export function HazardForm({ scenario, index }: Props): JSX.Element {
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
      <Numbers
        now={sized(rules, scenario)}
        written={sized(written, scenario)}
        inherited={sized(scenario.book.hazards[kind], scenario)}
        more={["lasts", ...(rules.collision ? ["collisionCap"] : [])]}
        at={() => at()}
      />
    </>
  );
}
