import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { accountLines } from "../../importers/account.ts";
import { estimatedNumbers } from "../../narrate/estimates.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { encounter, fight } from "../current.ts";
import { switchRules } from "../edit/switch/actions.ts";
import { IconButton } from "../icon.tsx";
import { useKeptText } from "../keep/typing.ts";
import { openPasted } from "../opening.ts";
import { FileButton, Offers } from "./offers.tsx";
import { ownGameOnOffer } from "./own-game.ts";
import { missing } from "./pictures.ts";
import { reading, report } from "./read-files.ts";
import "./import.css";

function OwnGameOffer(): JSX.Element | null {
  const own = ownGameOnOffer();
  if (!own) return null;
  return (
    <button type="button" class="primary worded" onClick={() => switchRules(encounter(), own.rules, own)}>
      Play it by {own.rules}
    </button>
  );
}

export function ImportBanners(): JSX.Element {
  const scenario = fight.value?.timeline.layout.scenario;
  const last = report.value?.id === encounter().id.value ? report.value : undefined;
  const dismiss = (): void => {
    report.value = undefined;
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
          <div role="status">
            {last.accounts.map(accountLines).map(([title, ...lines]) => (
              <p key={title}>
                <strong>{title}.</strong> {lines.join("")}
              </p>
            ))}
          </div>
          <OwnGameOffer />
          {(last.isNew || scenario.map.picture) && <Offers scenario={scenario} />}
          <IconButton icon="close" label="Dismiss the account" onClick={dismiss} />
        </section>
      )}
      {missing.value && (
        <div class="banner" role="status">
          <p>This map's picture is not in this browser, or cannot be decoded. A link does not carry it.</p>
          <FileButton label="Add the picture" forPicture />
        </div>
      )}
    </>
  );
}

export function ImportPage({ scenario }: { scenario: Scenario }): JSX.Element {
  const cells = useSignal("");
  const setCells = useKeptText("Cells", cells);
  return (
    <>
      <h3>Map</h3>
      <Offers scenario={scenario} all />
      <h3>Creatures</h3>
      <p class="note">
        Foundry actors, Pathbuilder 2e, the 5e SRD API, Open5e or CSV. Each fills in the tokens of its name, or takes a
        free cell.
      </p>
      <div class="offers">
        <FileButton label="Add from files" />
      </div>
      <textarea
        class="cells"
        aria-label="Cells from a spreadsheet"
        placeholder={"Or paste cells, with their headings:\nName\tHP\tAC\nMira\t44\t16"}
        rows={5}
        spellcheck={false}
        value={cells.value}
        onInput={({ currentTarget }) => setCells(currentTarget.value)}
      />
      <button type="button" class="worded" disabled={!cells.value.trim()} onClick={() => openPasted(cells.value)}>
        Add these
      </button>
      {estimatedNumbers(scenario.creatures).map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
    </>
  );
}
