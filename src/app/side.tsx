import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { AdviceTab } from "./advice/tab.tsx";
import { Cast } from "./cast.tsx";
import { encounter } from "./current.ts";
import { EditTab } from "./edit/tab.tsx";
import type { Fight } from "./encounter/fight.ts";
import { IconButton } from "./icon.tsx";
import { endReview, review } from "./import/report.ts";
import { Review } from "./import/review.tsx";
import { Log } from "./log.tsx";
import { OnlyLooking } from "./looking.tsx";
import { tab } from "./mode.ts";
import { OddsTab } from "./odds/tab.tsx";
import { TableTab } from "./table/tab.tsx";
import { WeatherTab } from "./weather/tab.tsx";

const TABS: Record<string, (fight: Fight) => JSX.Element> = {
  Log: (fight) => <Log fight={fight} />,
  Odds: () => <OddsTab />,
  Advice: () => <AdviceTab />,
  Edit: (fight) => (encounter().view.value ? <OnlyLooking /> : <EditTab scenario={fight.timeline.layout.scenario} />),
  Weather: () => <WeatherTab />,
  Table: () => (encounter().view.value ? <OnlyLooking /> : <TableTab />),
  Cast: (fight) => <Cast layout={fight.timeline.layout} />,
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
              aria-selected={tab.value === name && !review.value}
              tabIndex={tab.value === name ? 0 : -1}
              onClick={() => {
                tab.value = name;
                endReview();
              }}
            >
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
        {review.value ? <Review key={review.value} report={review.value} /> : TABS[tab.value](fight)}
      </div>
    </aside>
  );
}
