import type { JSX } from "preact";
import { creaturesOf, memberName, partyOnMap } from "../../forecast/map-party.ts";
import { SHELTERS, type Skill } from "../../forecast/settings.ts";
import { RANKS } from "../../rules/almanac.ts";
import type { Path } from "../../scenario/problems.ts";
import type { ScenarioCreature } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Choice } from "../controls/controls.tsx";
import { Entry } from "../controls/entry.tsx";
import { Tick } from "../controls/tick-field.tsx";
import type { Outlook } from "./outlook.ts";
import { addMember, removeMember, type SharedKey, setOnMember, setShared } from "./party-edits.ts";
import { changeForecast, setAt, setKeys } from "./state.ts";

const HABITS = {
  watchful: "Scouts or keeps watch",
  defending: "Travels with Defend",
  predictWeather: "Has Predict Weather",
} as const;

interface MemberProps {
  readonly outlook: Outlook;
  readonly i: number;
  readonly creature: ScenarioCreature | undefined;
}

function MemberForm({ outlook, i, creature }: MemberProps): JSX.Element {
  const member = outlook.plan.party[i];
  const set =
    (...path: Path) =>
    (value: unknown): boolean =>
      changeForecast((file) => setOnMember(file, outlook, i, path, value || undefined));
  const share =
    (key: SharedKey) =>
    (value: unknown): boolean =>
      changeForecast((file) => setShared(file, outlook, i, key, value));
  const place = !creature ? "not on the map" : creature.name !== member.name && `${creature.name} on the map`;
  return (
    <details>
      <summary>
        {member.name}
        {place && ` (${place})`}
      </summary>
      <Entry label="Name" value={member.name} onSet={set("name")} />
      <Entry label="Hit points" value={member.hp} onSet={share("hp")} />
      {creature && outlook.plan.book?.id === outlook.scenario.book.id && creature.hp !== member.hp && (
        <p class="note">
          In the encounter's own fight, {creature.name} has {creature.hp}.
        </p>
      )}
      <Entry label="AC" value={member.ac} onSet={share("ac")} />
      {Object.entries(member.skills).map(([skill, bonus]) => (
        <Entry key={skill} label={capital(skill)} value={bonus} onSet={share(skill as Skill)} />
      ))}
      {Object.entries(member.ranks).map(([skill, rank]) => (
        <Choice
          key={skill}
          label={`${capital(skill)} rank`}
          value={rank}
          options={RANKS.map((one) => [one, one])}
          onPick={set("ranks", skill)}
        />
      ))}
      {(Object.keys(HABITS) as (keyof typeof HABITS)[]).map((habit) => (
        <Tick key={habit} label={HABITS[habit]} checked={member[habit]} onSet={set(habit)} />
      ))}
      <Tick label="Has winter gear" checked={member.winterGear} onSet={share("winterGear")} />
      <button type="button" class="worded" onClick={() => changeForecast((file) => removeMember(file, outlook, i))}>
        Remove {member.name}
      </button>
    </details>
  );
}

export function Party({ outlook }: { outlook: Outlook }): JSX.Element {
  const { plan, scenario } = outlook;
  const creatures = creaturesOf(plan.writtenParty.members, scenario);
  const left = partyOnMap(scenario).find((one) => !creatures.includes(one));
  const names = Array.from({ length: plan.party.length + 1 }, (_, i) => `Adventurer ${i + 1}`);
  const [name] = [...(left ? [memberName(left, scenario)] : []), ...names].filter(
    (one) => !plan.party.some((member) => member.name === one),
  );
  return (
    <section class="form" aria-label="Party">
      <Entry
        label="Party level"
        value={plan.writtenParty.level}
        placeholder={String(plan.partyLevel)}
        onSet={(value) => setAt(["partyLevel"], value)}
      />
      <Choice
        label="Shelter near"
        value={plan.shelter}
        options={SHELTERS.map((one) => [one, one])}
        onPick={(shelter) => setKeys({ shelter })}
      />
      <Tick label="A wide view of the sky" checked={plan.wideView} onSet={(wideView) => setKeys({ wideView })} />
      {creatures.some(Boolean) && (
        <p class="note">
          {plan.book?.id === scenario.book.id
            ? "This is the party on the map. A number that you change here changes there too."
            : "This is the party on the map. It has these numbers in a fight in this weather."}
        </p>
      )}
      {creatures.map((creature, i) => (
        <MemberForm key={i} outlook={outlook} i={i} creature={creature} />
      ))}
      <button type="button" class="worded" onClick={() => changeForecast((file) => addMember(file, outlook, name))}>
        {left ? `Add ${left.name} from the map` : "Add a member"}
      </button>
    </section>
  );
}
