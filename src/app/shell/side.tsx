import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { AdviceTab } from "../advice/tab.tsx";
import { Cast } from "../cards/cast.tsx";
import { Icon, IconButton, type IconName } from "../controls/icon.tsx";
import { encounter } from "../current.ts";
import { EditTab } from "../edit/tab.tsx";
import type { Fight } from "../encounter/fight.ts";
import { EmptyMap } from "../guide/empty-map.tsx";
import { endReview, reviewReport } from "../import/report.ts";
import { Review } from "../import/review.tsx";
import { Log } from "../log/log.tsx";
import { tab } from "../mode.ts";
import { OddsTab } from "../odds/tab.tsx";
import { TableTab } from "../table/tab.tsx";
import { WeatherTab } from "../weather/tab.tsx";
import { OnlyLooking } from "./looking.tsx";

interface Tab {
  readonly icon: IconName;
  readonly tip: string;
  panel(fight: Fight): JSX.Element;
}

const unlessLooking = (panel: JSX.Element): JSX.Element => (encounter().view.value ? <OnlyLooking /> : panel);

/** In the order in which a GM comes to them: watch, change, weigh up, and play. */
const TABS: Record<string, Tab> = {
  Log: {
    icon: "log",
    tip: "What happens, and why",
    panel: (fight) => (
      <>
        <EmptyMap scenario={fight.timeline.layout.scenario} />
        <Log fight={fight} />
      </>
    ),
  },
  Edit: {
    icon: "edit",
    tip: "Change the map, the creatures, the hazards or the rules",
    panel: (fight) => unlessLooking(<EditTab scenario={fight.timeline.layout.scenario} />),
  },
  Odds: { icon: "odds", tip: "Who is hurt, and how often, over thousands of fights", panel: () => <OddsTab /> },
  Advice: { icon: "advice", tip: "Where to stand, and where to send the hazard", panel: () => <AdviceTab /> },
  Table: { icon: "table", tip: "Run it for your players, with real dice", panel: () => unlessLooking(<TableTab />) },
  Cast: {
    icon: "cast",
    tip: "Everyone's hit points and numbers",
    panel: (fight) => <Cast layout={fight.timeline.layout} />,
  },
  Weather: { icon: "weather", tip: "A calendar of weather, day by day", panel: () => <WeatherTab /> },
};
const NAMES = Object.keys(TABS);

const raised = signal(false);
// A fight that has just been picked is there to be seen.
computed(() => encounter().view.value ?? encounter()).subscribe(() => {
  raised.value = false;
});

/** The tabs beside the map. On a phone they are a sheet under it. */
export function Side({ fight }: { fight: Fight }): JSX.Element {
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const way = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    if (way === 0) return;
    tab.value = NAMES[(NAMES.indexOf(tab.value) + way + NAMES.length) % NAMES.length];
    document.getElementById(`tab-${tab.value}`)?.focus();
  };
  return (
    <aside class={raised.value ? "raised" : ""} data-tab={tab.value}>
      <div class="tabs">
        <div role="tablist" onKeyDown={onKeyDown}>
          {NAMES.map((name) => (
            <button
              key={name}
              id={`tab-${name}`}
              type="button"
              role="tab"
              title={TABS[name].tip}
              aria-selected={tab.value === name && !reviewReport.value}
              tabIndex={tab.value === name ? 0 : -1}
              onClick={() => {
                tab.value = name;
                endReview();
              }}
            >
              <Icon name={TABS[name].icon} />
              {name}
            </button>
          ))}
        </div>
        <IconButton
          class="raise"
          icon="up"
          label="Raise the sheet"
          pressed={raised.value}
          onClick={() => {
            raised.value = !raised.value;
          }}
        />
      </div>
      <div class="panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        {reviewReport.value ? (
          <Review key={reviewReport.value} report={reviewReport.value} />
        ) : (
          TABS[tab.value].panel(fight)
        )}
      </div>
    </aside>
  );
}
