import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { estimatedNumbers } from "../../narrate/briefing/estimates.ts";
import { messageOf } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Choice } from "../controls/controls.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { IconButton } from "../controls/icon.tsx";
import { encounter, fight } from "../current.ts";
import { useKeptText } from "../keep/typing.ts";
import { openFiles, openPasted } from "../opening.ts";
import { Cards } from "./cards.tsx";
import { isImported } from "./groups.ts";
import { FileButton, Offers } from "./offers.tsx";
import { Picker } from "./picker.tsx";
import { missing } from "./pictures.ts";
import { picking, reading } from "./read-files.ts";
import { banner, dismissBanner, sceneReport } from "./report.ts";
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
  const [last, asking] = [banner.value, picking.value];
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
            <Offers scenario={scenario}>
              <FloorChoice />
            </Offers>
          )}
          <IconButton icon="close" label="Dismiss the account" onClick={dismissBanner} />
        </section>
      )}
      {missing.value && (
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

/** What cannot be read stays in the box, with the reason under it. */
function PasteBox({ onAdded }: { onAdded?(): void }): JSX.Element {
  const [text, problem] = [useSignal(""), useSignal("")];
  const setText = useKeptText("Cells", text);
  const add = async (): Promise<void> => {
    [problem.value, encounter().failure.value] = ["", undefined];
    await openPasted(text.value).catch((error) => {
      problem.value = messageOf(error);
    });
    problem.value ||= encounter().failure.value ?? "";
    if (problem.value) return;
    setText("");
    onAdded?.();
  };
  return (
    <>
      <textarea
        class="cells"
        aria-label="A stat block, or cells from a spreadsheet"
        placeholder={
          "Paste a stat block from a book, a PDF or a web page,\nor cells with their headings:\nName\tHP\tAC\nMira\t44\t16"
        }
        rows={6}
        spellcheck={false}
        value={text.value}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {problem.value && (
        <p class="warning" role="alert">
          {problem.value}
        </p>
      )}
      <button type="button" class="worded" disabled={!text.value.trim() || reading.value !== undefined} onClick={add}>
        Add these
      </button>
    </>
  );
}

/** The ways to bring creatures in, for wherever they are listed or made. */
export function AddCreatures(): JSX.Element {
  const isPasting = useSignal(false);
  const show = (on: boolean) => (): void => {
    isPasting.value = on;
  };
  return (
    <div class="offers add-creatures">
      <button type="button" class="worded" onClick={show(true)}>
        Paste a stat block
      </button>
      <FileButton label="Add from files" />
      {isPasting.value && (
        <Dialog title="Paste a stat block" onClose={show(false)}>
          <PasteBox onAdded={show(false)} />
        </Dialog>
      )}
    </div>
  );
}

export function ImportPage({ scenario }: { scenario: Scenario }): JSX.Element {
  // One whose last doubt is settled keeps its card until the page is left.
  const listed = useMemo(() => new Set<string>(), []);
  for (const sheet of scenario.creatures) if (isImported(sheet)) listed.add(sheet.id);
  return (
    <>
      <h3>Map</h3>
      <Offers scenario={scenario} all>
        <FloorChoice />
      </Offers>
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
