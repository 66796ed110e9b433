import type { JSX } from "preact";
import { borrowedWords } from "../../narrate/forecast/forecast.ts";
import { Pages } from "../controls/controls.tsx";
import { TickField } from "../controls/tick-field.tsx";
import { Calendar } from "./calendar.tsx";
import { Setup } from "./setup.tsx";
import { choices, outlook, type PageName } from "./state.ts";
import { ManyYears } from "./years.tsx";
import "./weather.css";

const PAGES = { Calendar, "Set up": Setup, "Many years": ManyYears };

export function WeatherTab(): JSX.Element {
  const shown = outlook.value;
  const { page, showingPlayers } = choices();
  const Page = PAGES[page.value];
  if (typeof shown !== "object") {
    return (
      <p class="briefing warning" role="alert">
        {shown} Mend it under Edit and then Text.
      </p>
    );
  }
  return (
    <div class="scroller pane odds weather">
      {!showingPlayers.value && <Pages label="Weather" names={Object.keys(PAGES) as PageName[]} page={page} />}
      {borrowedWords(shown.plan).map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
      <Page outlook={shown} />
      {Page === Calendar && <TickField label="Show only what the players know" value={showingPlayers} />}
    </div>
  );
}
