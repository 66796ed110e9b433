import type { JSX } from "preact";
import { ON_FIRE, PRONE } from "../../engine/condition-ids.ts";
import type { Roll } from "../../engine/rolls.ts";
import { Voice } from "../../narrate/voice.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Choice } from "../controls.tsx";
import { Entry } from "../edit/fields.tsx";
import { selected } from "../playback.ts";
import { acting, intervene, setRoll, standing } from "./changes.ts";

/** A field for what the dice of each roll showed. */
export function Rolls({
  scenario,
  round,
  rolls,
}: {
  scenario: Scenario;
  round: number;
  rolls: readonly Roll[];
}): JSX.Element {
  const voice = new Voice(scenario);
  return (
    <div class="rolls">
      {rolls.map((roll) => {
        const { name, on, nth, dice, shown, pinned } = roll;
        const what = `${capital(name.replace("-", " "))}${on ? `, ${voice.creature(on).name}` : ""}`;
        return (
          <div key={[round, name, roll.by, on, nth].join()} class={pinned ? "typed" : ""}>
            <Entry
              label={`${what} (${dice.endsWith("D") ? `successes on ${dice}` : dice})`}
              value={shown}
              onSet={(value) => setRoll(round, roll, value)}
            />
          </div>
        );
      })}
    </div>
  );
}

/** Hit points, place and conditions of one creature, to be set by hand. */
export function Hands({ scenario }: { scenario: Scenario }): JSX.Element {
  const index = scenario.creatures.findIndex(({ id }) => id === selected.value);
  const on = selected.value ?? "";
  const now = standing.value?.creatures[index];
  const ends = now?.conditions.filter(({ id }) => now.status === "up" || id === ON_FIRE) ?? [];
  const setHp = (typed = ""): boolean => {
    const [, sign, amount] = /^([+−-])\s*(\d+)$/.exec(typed) ?? [];
    return intervene(
      sign ? { do: sign === "+" ? "heal" : "damage", on, amount } : { do: "set-hp", on, hp: typed.replace(/^=/, "") },
    );
  };
  // On its own turn, getting up costs a creature movement.
  const end = (condition: string): boolean =>
    intervene(condition === PRONE && acting.value?.id === on ? { do: "stand-up", on } : { do: "end", on, condition });
  return (
    <>
      <Choice
        label="Creature"
        value={now ? on : ""}
        options={[
          ["", "pick one, or drag its token"],
          ...scenario.creatures.map(({ id, name }) => [id, name] as const),
        ]}
        onPick={(id) => {
          selected.value = id || undefined;
        }}
      />
      {now && now.status !== "absent" && (
        <div key={on} class="form">
          <Entry label="Hit points" value={now.hp < 0 ? `=${now.hp}` : now.hp} onSet={setHp} />
          <p class="note">Type -7 for damage, +4 for healing, or a number to set them.</p>
          <Entry label="At" value={now.at.join(", ")} onSet={(to) => intervene({ do: "move", on, to })} />
          <div class="row">
            {ends.map(({ id }) => (
              <button key={id} type="button" class="worded" onClick={() => end(id)}>
                {id === PRONE ? "Stand up" : `End ${id.replaceAll("-", " ")}`}
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
