import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { amount, intervalWords, oddsSentences, percent, thousands, trialsWords } from "../../narrate/odds.ts";
import type { Chances, Damage, Likelihood, Odds } from "../../odds/report.ts";
import { isContest } from "../../odds/sides.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Choice } from "../controls.tsx";
import { Chart } from "./chart.tsx";
import { DangerControls } from "./danger-map.tsx";
import { Example, Working } from "./parts.tsx";
import { causesPlot, spreadPlot, survivalPlot } from "./plots.ts";
import { EFFORTS, effort, summary, watch } from "./study.ts";

const MOST_ROWS = 60;

function Row({ name, chances, damage }: { name: string; chances: readonly Likelihood[]; damage: Damage }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {[...chances.entries()].map(([column, chance]) => (
        <td key={column}>
          <Example seed={chance.example} title={`95% interval: ${intervalWords(chance)}`} onWatch={watch}>
            {percent(chance.p)}
          </Example>
        </td>
      ))}
      <td>
        <Example
          seed={damage.mean > 0 ? damage.example : undefined}
          title={`${damage.p5} to ${damage.p95} in 9 fights of 10, and at most ${damage.max}`}
          onWatch={watch}
        >
          {amount(damage.mean)}
        </Example>
      </td>
    </tr>
  );
}

function Heading({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Tables({ scenario, chances }: { scenario: Scenario; chances: Chances }): JSX.Element {
  const contest = isContest(scenario);
  return (
    <>
      <table>
        <Heading names={["Creature", "Caught", "Down", "Dead", "Off map", "Damage"]} />
        <tbody>
          {chances.creatures.slice(0, MOST_ROWS).map(({ id, caught, down, dead, offMap, damage }, i) => (
            <Row key={id} name={scenario.creatures[i].name} chances={[caught, down, dead, offMap]} damage={damage} />
          ))}
        </tbody>
      </table>
      {chances.creatures.length > MOST_ROWS && (
        <p class="note">The command line lists the other {chances.creatures.length - MOST_ROWS}.</p>
      )}
      <table>
        <Heading names={["Team", contest ? "Wins" : "Any caught", "Any down", "Any dead", "All down", "Damage"]} />
        <tbody>
          {chances.teams.map(({ id, wins, anyCaught, anyDown, anyDead, allDown, damage }) => (
            <Row key={id} name={id} chances={[contest ? wins : anyCaught, anyDown, anyDead, allDown]} damage={damage} />
          ))}
        </tbody>
      </table>
    </>
  );
}

function Plots({ scenario, odds, chances }: { scenario: Scenario; odds: Odds; chances: Chances }): JSX.Element {
  const whose = useSignal("0");
  const subjects = [
    ...odds.teams.map((team) => ({ name: team.id, history: team })),
    ...odds.creatures.map((creature, i) => ({ name: scenario.creatures[i].name, history: creature })),
  ];
  const { name, history } = subjects[Number(whose.value)];
  const plots = useMemo(
    () => ({
      causes: causesPlot(scenario, history),
      survival: survivalPlot(history),
      spread: spreadPlot(scenario, chances),
    }),
    [scenario, history, chances],
  );
  return (
    <>
      <Chart title="Damage taken" options={plots.spread} />
      <Choice
        label="In detail"
        value={whose.value}
        options={subjects.map((subject, i) => [String(i), subject.name])}
        onPick={(picked) => {
          whose.value = picked;
        }}
      />
      {history.byCause.length > 0 && <Chart title={`${capital(name)}: mean damage by cause`} options={plots.causes} />}
      <Chart title={`${capital(name)}: survival by round`} options={plots.survival} />
    </>
  );
}

export function Summary({ scenario }: { scenario: Scenario }): JSX.Element {
  const onlyCaught = useSignal(false);
  const odds = summary.answer.value;
  if (!odds) return <Working question={summary} />;
  const [first, second, ...more] = oddsSentences(scenario, odds);
  const canFilter = odds.whenCaught.trials > 0 && odds.whenCaught.trials < odds.trials;
  const chances = canFilter && onlyCaught.value ? odds.whenCaught : odds;
  return (
    <>
      <p class="headline">
        {first} {second}
      </p>
      {more.length > 0 && <p class="note">{more.join(" ")}</p>}
      <Working question={summary} />
      <div class="row">
        {(["typical", "best", "worst"] as const).map((which) => (
          <button
            key={which}
            type="button"
            class="worded"
            title={`Plays seed ${odds.seeds[which]}`}
            onClick={() => watch(odds.seeds[which])}
          >
            {capital(which)} fight
          </button>
        ))}
      </div>
      <DangerControls scenario={scenario} />
      {canFilter && (
        <label class="tick-box">
          <input
            type="checkbox"
            checked={onlyCaught}
            onChange={({ currentTarget }) => {
              onlyCaught.value = currentTarget.checked;
            }}
          />
          Only the {thousands(odds.whenCaught.trials)} fights in which someone is caught
        </label>
      )}
      <Tables scenario={scenario} chances={chances} />
      <p class="note">Click a number to watch a fight in which it happens.</p>
      {scenario.creatures.length > 0 && <Plots scenario={scenario} odds={odds} chances={chances} />}
      <Choice
        label="Play"
        value={effort.value}
        options={(Object.keys(EFFORTS) as (keyof typeof EFFORTS)[]).map((name) => [name, name])}
        onPick={(picked) => {
          effort.value = picked;
        }}
      />
      <p class="note">{trialsWords(odds)}</p>
    </>
  );
}
