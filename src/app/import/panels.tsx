import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { estimatedNumbers } from "../../narrate/briefing/estimates.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Choice } from "../controls/controls.tsx";
import { IconButton } from "../controls/icon.tsx";
import { fight } from "../current.ts";
import { openFiles } from "../opening.ts";
import { PasteBox } from "./add-creatures.tsx";
import { Cards } from "./cards.tsx";
import { FileButton } from "./file-button.tsx";
import { isImported } from "./groups.ts";
import { MapOffers } from "./map-offers.tsx";
import { Picker } from "./picker.tsx";
import { missingPicture } from "./pictures.ts";
import { picking, reading } from "./read-files.ts";
import { bannerReport, dismissBanner, sceneReport } from "./report.ts";
import { Accounts } from "./review.tsx";
import "./import.css";

/** Another floor opens as an encounter of its own, so that what was done on this one is kept. */
function FloorChoice(): JSX.Element | null {
  const report = sceneReport.value;
  const floors = report?.accounts.find((one) => one.floors)?.floors;
  if (!report || !floors) return null;
  const take = (floor: string): boolean => {
    openFiles(report.files, { ...report.asked, floor });
    return false;
  };
  return <Choice label="Floor" value={floors.chosen} options={floors.names.map((one) => [one, one])} onPick={take} />;
}

export function ImportBanners(): JSX.Element {
  const scenario = fight.value?.timeline.layout.scenario;
  const [last, asking] = [bannerReport.value, picking.value];
  const stopPicking = (): void => {
    picking.value = undefined;
  };
  return (
    <>
      {reading.value && (
        <div class="banner" role="status">
          <p>Reading {reading.value}…</p>
          <progress aria-label="Reading" />
        </div>
      )}
      {last && scenario && (
        <section class="banner account" aria-label="What was imported">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard has to reach it. */}
          <div role="status" tabIndex={0}>
            <Accounts accounts={last.accounts} />
          </div>
          {(last.isNew || scenario.map.picture) && (
            <MapOffers scenario={scenario}>
              <FloorChoice />
            </MapOffers>
          )}
          <IconButton icon="close" label="Dismiss the account" onClick={dismissBanner} />
        </section>
      )}
      {missingPicture.value && (
        <div class="banner" role="status">
          <p>This map's picture is not in this browser, or cannot be decoded. A link does not carry it.</p>
          <FileButton label="Add the picture" forPicture />
        </div>
      )}
      {asking && (
        <Picker
          key={asking}
          offered={asking.offered}
          onClose={stopPicking}
          onPick={(picked) => {
            stopPicking();
            openFiles(asking.files, { ...asking.asked, picked });
          }}
        />
      )}
    </>
  );
}

export function ImportPage({ scenario }: { scenario: Scenario }): JSX.Element {
  // One whose last doubt is settled keeps its card until the page is left.
  const listed = useMemo(() => new Set<string>(), []);
  for (const sheet of scenario.creatures) if (isImported(sheet)) listed.add(sheet.id);
  return (
    <>
      <h3>Map</h3>
      <MapOffers scenario={scenario} all>
        <FloorChoice />
      </MapOffers>
      <h3>Creatures</h3>
      <p class="note">
        Each fills in the tokens of its name, or takes a free cell. A picture goes to the one of its name.
      </p>
      <div class="offers">
        <FileButton label="Add from files" />
      </div>
      <PasteBox />
      <Cards scenario={scenario} ids={[...listed]} />
      {estimatedNumbers(scenario.creatures).map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
    </>
  );
}
