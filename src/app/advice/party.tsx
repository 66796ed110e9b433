import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Advice } from "../../advice/party/advice.ts";
import type { AdviceWords } from "../../narrate/advice.ts";
import { adviceTable } from "../../narrate/advice-table.ts";
import { alreadyIn, neutralsOf, sidesOf } from "../../odds/sides.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Choice, Form } from "../controls.tsx";
import { encounter, playback } from "../current.ts";
import { Tick } from "../edit/fields.tsx";
import { tab } from "../mode.ts";
import { Heading, Working } from "../odds/parts.tsx";
import { showWholeMap } from "../viewpoint.ts";
import type { EncounterAdvice } from "./encounter-advice.ts";
import { openAdvice } from "./party-state.ts";
import "./party.css";
import { Grid } from "../../grid/grid.ts";
import { distanceWords } from "../../narrate/distances.ts";

const DISTANCES = [1, 2, 3, 4, 6, 8, 12, 18, 24, 48];

interface Props {
  readonly scenario: Scenario;
  readonly open: EncounterAdvice;
}

function Inputs({ scenario, open: { goal, within, keep, keepTactics, trials } }: Props): JSX.Element {
  const dead = alreadyIn(scenario, "dead");
  const party = sidesOf(scenario)[0].members.flatMap((i) => (dead.includes(i) ? [] : scenario.creatures[i]));
  const kept = party.filter(({ id }) => keep.value.includes(id));
  const grid = new Grid(scenario.map.layout);
  return (
    <>
      {neutralsOf(scenario).length > 0 && (
        <Choice
          label="Look for"
          value={goal.value}
          options={[
            ["party", "the least risk to the party"],
            ["bystanders", "the most bystanders saved"],
          ]}
          onPick={(picked) => {
            goal.value = picked;
          }}
        />
      )}
      <Choice
        label="Each moves"
        value={within.value}
        options={[
          ["", scenario.game ? "as far as its turn allows" : "as far as its speed"],
          ["0", "not at all"],
          ...DISTANCES.map((cells) => [String(cells), `up to ${distanceWords(scenario.book, grid, cells)}`] as const),
        ]}
        onPick={(picked) => {
          within.value = picked;
        }}
      />
      <Choice
        label="Search"
        value={String(trials.value ?? "")}
        options={[
          ["6000", "quickly"],
          ["", "as usual"],
          ["150000", "at length"],
        ]}
        onPick={(picked) => {
          trials.value = Number(picked) || undefined;
        }}
      />
      <Tick
        label="Keep everyone's tactics"
        checked={keepTactics.value}
        onSet={(checked) => {
          keepTactics.value = checked;
        }}
      />
      {party.length > 1 && (
        <details>
          <summary>Leave some as they are{kept.length > 0 && ` (${kept.length})`}</summary>
          {party.map(({ id, name }) => (
            <Tick
              key={id}
              label={name}
              checked={keep.value.includes(id)}
              onSet={(checked) => {
                keep.value = checked ? [...keep.value, id] : keep.value.filter((other) => other !== id);
              }}
            />
          ))}
        </details>
      )}
    </>
  );
}

function Figures({ advice }: { advice: Advice }): JSX.Element {
  const [names, ...rows] = adviceTable(advice);
  return (
    <table>
      <Heading names={["Outcome", ...names.slice(1)]} />
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, i) => {
              const [value, interval] = cell.split(" (");
              return (
                <td key={names[i + 1]}>
                  {value} <small>({interval}</small>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Answer({ scenario, open, advice, words }: Props & { advice: Advice; words: AdviceWords }): JSX.Element {
  const apply = (): void => {
    if (open.apply() && scenario.game) tab.value = "Table";
  };
  return (
    <>
      {words.tradeOffs().map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {advice.gain && (
        <>
          <div class="row">
            <button type="button" class="primary worded" onClick={apply}>
              {scenario.game ? "Follow it at the table" : "Apply it"}
            </button>
            {!scenario.game && (
              <button type="button" class="worded" onClick={() => open.watch()}>
                Watch it first
              </button>
            )}
          </div>
          <ul>
            {words.moves().map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </>
      )}
      <Figures advice={advice} />
      <p class="note">{words.notes().join(" ")}</p>
    </>
  );
}

export function PartyPage({ scenario }: { scenario: Scenario }): JSX.Element | null {
  const open = openAdvice.value;
  const headline = useRef<HTMLParagraphElement>(null);
  if (!open) return null;
  const [advice, words, taken] = [open.advice.value, open.words.value, open.taken.value];
  const isWorking = open.question.progress.value !== undefined;
  const ask = (): void => {
    if (encounter().view.value) encounter().stopLooking();
    else playback().pauseAt(encounter().present);
    showWholeMap();
    open.ask();
    // On a phone the answer is below the form, and out of sight.
    open.question.settled.then(() =>
      requestAnimationFrame(() => headline.current?.scrollIntoView({ block: "nearest" })),
    );
  };
  return (
    <>
      <Form action="Advise the party" onAsk={ask}>
        <Inputs scenario={scenario} open={open} />
      </Form>
      <Working question={open.question} />
      {isWorking && advice?.gain && <p class="note">So far: {words?.headline()}</p>}
      <div class="party-advice">
        <p ref={headline} class="headline" role="status">
          {isWorking ? "" : taken ? `Taken. ${taken}` : words?.headline()}
        </p>
        {!isWorking && !taken && advice && words && (
          <Answer scenario={scenario} open={open} advice={advice} words={words} />
        )}
        {!taken && open.isStale.value && <p class="note">The fight has changed since the last advice. Ask again.</p>}
      </div>
    </>
  );
}
