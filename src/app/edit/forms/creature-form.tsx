import type { JSX } from "preact";
import { dyingRulesOf } from "../../../engine/creatures/dying.ts";
import { SIZES } from "../../../engine/creatures/size.ts";
import { GEAR, VISIONS } from "../../../engine/weather/spec.ts";
import { listed } from "../../../narrate/words.ts";
import { fold } from "../../../scenario/names.ts";
import { NEUTRAL } from "../../../scenario/resolve/teams.ts";
import { PRONOUNS } from "../../../scenario/scenario.ts";
import { capital, term } from "../../../scenario/words.ts";
import { TokenFields } from "../../cards/token-fields.tsx";
import { Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { Tick } from "../../controls/tick-field.tsx";
import { encounter } from "../../current.ts";
import { resetToLevel } from "../changes/abilities.ts";
import { setNeutral, setTeam } from "../changes/creatures.ts";
import { ropeOf, tieRope } from "../changes/ropes.ts";
import { ownInPlaceOfLevel } from "../changes/traits.ts";
import { LEVELS } from "../tools/creature-tool.tsx";
import { TACTIC_WORDS, tool } from "../tools/tool-state.ts";
import { Attacks, Heals, Teleport } from "./ability-forms.tsx";
import { editCreature, inCells, type PieceProps } from "./creature-edits.ts";
import { DoubtNotes } from "./doubt-notes.tsx";
import { ChoiceField, Field, writeValue } from "./fields.tsx";
import { PlaceField } from "./piece-forms.tsx";
import { Modifiers, Resistances } from "./trait-forms.tsx";

/** Whether its team is neutral and whether it lingers, where either is open to choice. */
function Side({ scenario, index }: PieceProps): JSX.Element {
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
          onSet={(on) => writeValue(["creatures", index, "lingers"], on)}
        />
      )}
    </>
  );
}

function Level({ scenario, index }: PieceProps): JSX.Element | null {
  const { level } = scenario.creatures[index];
  if (level === undefined) return null;
  const own = ownInPlaceOfLevel(scenario, index).map((key) => (key === "hp" ? "hit points" : key));
  return (
    <>
      <Choice
        label="Level"
        value={String(level)}
        options={LEVELS}
        onPick={(one) => writeValue(["creatures", index, "level"], one)}
      />
      {own.length > 0 && (
        <p class="note">
          Changed by you, and the same at any level: {listed(own)}.{" "}
          <button type="button" class="link" onClick={() => editCreature(index, resetToLevel)}>
            Use the level's numbers
          </button>
        </p>
      )}
    </>
  );
}

function Aid({ scenario, index }: PieceProps): JSX.Element {
  const { id, tactic, heals = [], aid = true, catches = false } = scenario.creatures[index];
  const others = scenario.creatures.filter((other) => other.id !== id);
  const partner = ropeOf(encounter(), index);
  const tied = others.filter(
    (other) => other.id === partner || ropeOf(encounter(), scenario.creatures.indexOf(other)) === id,
  );
  const holders = tied.filter((other) => other.id !== partner).map(({ name }) => name);
  const summary = [
    ...heals.map(({ name }) => name),
    ...(catches ? ["catches"] : []),
    ...(tied.length > 0 ? ["roped"] : []),
  ];
  return (
    <details>
      <summary>
        Healing and rescue <small>{summary.join(", ")}</small>
      </summary>
      <Heals scenario={scenario} index={index} />
      <Tick label="Gives aid to the fallen" checked={aid} onSet={(on) => writeValue(["creatures", index, "aid"], on)} />
      {aid && (tactic === "still" || tactic === "route") && (
        <p class="note">With this tactic it does not stop to help.</p>
      )}
      <Tick
        label="Catches a friend who is thrown from beside it"
        checked={catches}
        onSet={(on) => writeValue(["creatures", index, "catches"], on)}
      />
      <Choice
        label="Roped to"
        value={partner ?? ""}
        options={[["", "nobody"], ...others.map((other) => [other.id, other.name] as const)]}
        onPick={(other) => tieRope(encounter(), index, other || undefined)}
      />
      {holders.length > 0 && <p class="note">Tied to it by a rope of their own: {listed(holders)}.</p>}
    </details>
  );
}

export function CreatureForm({ scenario, index }: PieceProps): JSX.Element {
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
      if (!on && !sheet.climbing) file.set(at("altitude"), undefined);
    });
  const setClimbing = (on: boolean): boolean =>
    encounter().edit((file) => {
      file.set(at("climbing"), on || undefined);
      if (!on && !sheet.flying) file.set(at("altitude"), undefined);
    });
  const numbers = (table: "defenses" | "skills"): JSX.Element[] =>
    Object.entries(sheet[table]).map(([name, value]) => (
      <Field
        key={name}
        label={capital(term(name))}
        value={value}
        at={(file) => at(table === "skills" && file.get(at("saves", name)) ? "saves" : table, name)}
      />
    ));
  const hasManySkills = Object.keys(sheet.skills).length > 3;
  return (
    <>
      <DoubtNotes indexes={[index]} doubts={sheet.doubts} />
      <Entry label="Name" value={sheet.name} onSet={rename} />
      <Level scenario={scenario} index={index} />
      <Entry
        label="Team"
        value={sheet.team}
        onSet={(team) => encounter().edit((file, now) => setTeam(file, now, index, team))}
      />
      <Side scenario={scenario} index={index} />
      <Choice label="Tactic" value={sheet.tactic} options={Object.entries(TACTIC_WORDS)} onPick={setTactic} />
      <Field label="Hit points" at={at("hp")} value={sheet.hp} />
      {numbers("defenses")}
      {!hasManySkills && numbers("skills")}
      <Field label="Speed" at={at("speed")} value={sheet.speed} />
      <ChoiceField label="Size" at={at("size")} value={sheet.size} options={SIZES} />
      <TokenFields id={sheet.id} />
      {hasManySkills && (
        <details>
          <summary>Saves and skills</summary>
          <p class="note">Each is the bonus to its roll.</p>
          {numbers("skills")}
        </details>
      )}
      <Attacks scenario={scenario} index={index} />
      <Aid scenario={scenario} index={index} />
      <Resistances scenario={scenario} index={index} />
      <Modifiers scenario={scenario} index={index} />
      <details>
        <summary>More</summary>
        <PlaceField id={sheet.id} path={at("at")} start={sheet.at} />
        <Field label="Initiative" at={at("initiative")} value={sheet.initiative} />
        <Field label="Morale %" at={at("morale")} value={sheet.morale} />
        <ChoiceField label="Vision" at={at("vision")} value={sheet.vision} options={VISIONS} />
        <ChoiceField label="Pronoun" at={at("pronoun")} value={sheet.pronoun} options={PRONOUNS} />
        <Field label="Arrives in round" at={at("arrives")} value={sheet.arrives} placeholder="there from the start" />
        <Tick label="Flying" checked={sheet.flying} onSet={setFlying} />
        {sheet.flying && <Field label="Speed on foot" at={at("walkSpeed")} value={sheet.walkSpeed} />}
        <Teleport scenario={scenario} index={index} />
        <Tick label="Climbing" checked={sheet.climbing} onSet={setClimbing} />
        {(sheet.flying || sheet.climbing) && (
          <Field
            label={inCells("Altitude", scenario)}
            at={at("altitude")}
            value={sheet.altitude || undefined}
            placeholder="near the ground"
          />
        )}
        {(sheet.prepared || scenario.weather.some(({ rules }) => rules.shelter?.spares)) && (
          <Tick
            label="Has prepared for the weather"
            checked={sheet.prepared}
            onSet={(on) => encounter().edit((file) => file.set(at("prepared"), on || undefined))}
          />
        )}
        {GEAR.map((gear) => (
          <Tick
            key={gear}
            label={`Gear for ${gear}`}
            checked={sheet.gear.includes(gear)}
            onSet={(on) =>
              writeValue(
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
