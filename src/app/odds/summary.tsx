import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { amount, intervalWords, percent, thousands } from "../../narrate/figures.ts";
import { causeName, felledByName, MANNER_WORDS, oddsParagraphs, trialsWords } from "../../narrate/odds/odds.ts";
import { isCutShort, unplayedPhrases } from "../../narrate/odds/unplayed.ts";
import type { Chances, Damage, Likelihood, Odds } from "../../odds/results.ts";
import { alreadyIn, isContest } from "../../odds/sides.ts";
import { canThrow } from "../../odds/throws.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Choice } from "../controls/controls.tsx";
import { TickField } from "../controls/tick-field.tsx";
import { Chart } from "./chart.tsx";
import { currentOdds, summary } from "./current.ts";
import { DangerControls } from "./danger-map.tsx";
import { EFFORTS } from "./fight-odds.ts";
import { GroundTables } from "./ground.tsx";
import { Example, QuestionStatus, TableHead } from "./parts.tsx";
import { sharesPlot, spreadPlot, survivalPlot } from "./plots.ts";

const MOST_ROWS = 60;

const watch = (seed: string): void => currentOdds().watchShown(seed);

interface RowProps {
  readonly name: string;
  /** Nothing, for what has happened already. */
  readonly chances: readonly (Likelihood | undefined)[];
  readonly damage: Damage;
}

function Row({ name, chances, damage }: RowProps): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {[...chances.entries()].map(([column, chance]) => (
        <td key={column}>
          {chance ? (
            <Example seed={chance.example} title={`95% interval: ${intervalWords(chance)}`} onWatch={watch}>
              {percent(chance.p)}
            </Example>
          ) : (
            <span>already</span>
          )}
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

function Tables({ scenario, chances }: { scenario: Scenario; chances: Chances }): JSX.Element {
  const [contest, throws] = [isContest(scenario), canThrow(scenario)];
  const [areDown, areDead] = [alreadyIn(scenario, "down"), alreadyIn(scenario, "dead")];
  return (
    <>
      <table>
        <TableHead names={["Creature", "Caught", "Down", "Dead", ...(throws ? ["Off map"] : []), "Damage"]} />
        <tbody>
          {chances.creatures.slice(0, MOST_ROWS).map(({ id, caught, down, dead, offMap, damage }, i) => (
            <Row
              key={id}
              name={scenario.creatures[i].name}
              chances={[
                caught,
                areDown.includes(i) || areDead.includes(i) ? undefined : down,
                areDead.includes(i) ? undefined : dead,
                ...(throws ? [offMap] : []),
              ]}
              damage={damage}
            />
          ))}
        </tbody>
      </table>
      {chances.creatures.length > MOST_ROWS && (
        <p class="note">The command line lists the other {chances.creatures.length - MOST_ROWS}.</p>
      )}
      <table>
        <TableHead names={["Team", contest ? "Wins" : "Any caught", "Any down", "Any dead", "All down", "Damage"]} />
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
  const whose = currentOdds().forms.summary.whose;
  const subjects = [
    ...odds.teams.map((team) => ({ key: `team ${team.id}`, name: team.id, history: team })),
    ...odds.creatures.map((creature, i) => ({
      key: `creature ${creature.id}`,
      name: scenario.creatures[i].name,
      history: creature,
    })),
  ];
  const { key, name, history } = subjects.find((one) => one.key === whose.value) ?? subjects[0];
  const played = odds.table ? odds.table.round - 1 : 0;
  const plots = useMemo(
    () => ({
      causes: sharesPlot(history.byCause, (cause) => causeName(scenario, cause), true),
      fellers: sharesPlot(history.felledBy, (cause) => felledByName(scenario, cause), false),
      manners: sharesPlot(history.deathsByManner, ({ manner }) => MANNER_WORDS[manner], false),
      survival: survivalPlot(history, played),
      spread: spreadPlot(scenario, chances),
    }),
    [scenario, history, chances, played],
  );
  return (
    <>
      <Chart title={odds.table ? "Damage taken from now" : "Damage taken"} options={plots.spread} />
      <Choice
        label="In detail"
        value={key}
        options={subjects.map((subject) => [subject.key, subject.name])}
        onPick={(picked) => {
          whose.value = picked;
        }}
      />
      {history.felledBy.length > 0 && (
        <>
          <Chart title={`${capital(name)}: what felled the dead`} options={plots.fellers} />
          <Chart title={`${capital(name)}: manner of death`} options={plots.manners} />
        </>
      )}
      {history.byCause.length > 0 && <Chart title={`${capital(name)}: mean damage by cause`} options={plots.causes} />}
      <Chart title={`${capital(name)}: survival by round`} options={plots.survival} />
    </>
  );
}

function Notes({ paragraphs }: { paragraphs: readonly (readonly string[])[] }): JSX.Element {
  const texts = paragraphs.map((sentences) => sentences.join(" ")).filter(Boolean);
  return (
    <>
      {texts.map((text, i) => (
        <p key={i} class="note">
          {text}
        </p>
      ))}
    </>
  );
}

/** The answer, and all that it must be read with. */
function Headline({ scenario, odds }: { scenario: Scenario; odds: Odds }): JSX.Element {
  const { headline, assumptions, ...notes } = oddsParagraphs(scenario, odds);
  const unplayed = unplayedPhrases(scenario, odds.unplayed);
  return (
    <>
      <p class="headline">{headline.join(" ")}</p>
      {assumptions.length > 0 && <p class="assumptions">{assumptions.join(" ")}</p>}
      <QuestionStatus question={summary} />
      <Notes paragraphs={[notes.unplayed, notes.caveats]} />
      {isCutShort(unplayed) && (
        <details class="note unplayed">
          <summary>All that was not played</summary>
          <ul>
            {unplayed.map((phrase) => (
              <li key={phrase}>{capital(phrase)}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

export function Summary({ scenario }: { scenario: Scenario }): JSX.Element {
  const { effort, forms } = currentOdds();
  const { onlyCaught } = forms.summary;
  const odds = summary.answer.value;
  if (!odds) return <QuestionStatus question={summary} />;
  const canFilter = odds.whenCaught.trials > 0 && odds.whenCaught.trials < odds.trials;
  const { outcomes, neutrals, ground } = oddsParagraphs(scenario, odds);
  const chances = canFilter && onlyCaught.value ? odds.whenCaught : odds;
  return (
    <>
      <Headline scenario={scenario} odds={odds} />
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
        <TickField
          label={`Only the ${thousands(odds.whenCaught.trials)} fights in which someone is caught`}
          value={onlyCaught}
        />
      )}
      <Tables scenario={scenario} chances={chances} />
      <Notes paragraphs={[outcomes, neutrals, ground]} />
      <GroundTables scenario={scenario} chances={chances} />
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
