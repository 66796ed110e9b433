import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { thousands } from "../../narrate/figures.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { Pages, ProgressBar } from "../controls/controls.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { encounter, fail, playback } from "../current.ts";
import type { Fight } from "../encounter/fight.ts";
import { saveLog, savePage, savePicture, saveReplay, saveScenario, saveSheet } from "./files.ts";
import { OnlineForm } from "./online.tsx";
import { saveOverlay } from "./overlay.ts";
import { RollsForm } from "./rolls.tsx";
import { linkFragment, type Shared, sharedOf } from "./shared-fight.ts";
import { VideoForm } from "./video.tsx";

function LinkBox({ shared }: { shared: Shared }): JSX.Element {
  const [link, isWhole] = useMemo(() => {
    const linkOf = (withPictures: boolean): string =>
      `${location.href.split("#")[0]}#${linkFragment(shared, withPictures)}`;
    const whole = linkOf(true);
    return whole.length <= LIMITS.link ? [whole, true] : [linkOf(false), false];
  }, [shared]);
  const copied = useSignal(false);
  const box = useRef<HTMLInputElement>(null);
  if (link.length > LIMITS.link) {
    return (
      <p class="warning">
        This is too large for a link: it would take {thousands(link.length)} characters, and the limit is{" "}
        {thousands(LIMITS.link)}. Send the scenario file instead.
      </p>
    );
  }
  const copy = (): void => {
    box.current?.select();
    navigator.clipboard?.writeText(link).then(
      () => {
        copied.value = true;
      },
      () => {},
    );
  };
  return (
    <>
      <div class="row">
        <label class="field grow">
          <span>Link</span>
          <input ref={box} type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
        <button type="button" class="primary worded" onClick={copy}>
          {copied.value ? "Copied" : "Copy"}
        </button>
      </div>
      <p class="note">
        It holds the scenario, the seed and this moment. If Stormgrid is at another address for someone, they paste it
        under Encounters.
        {shared.fight.timeline.layout.scenario.map.picture?.image &&
          " The map's picture is not in it; the files below have it."}
        {!isWhole && " The creatures' pictures did not fit in it; the files below have them."}
      </p>
    </>
  );
}

function SheetEntries({ fight, onFailure }: { fight: Fight; onFailure(error: unknown): void }): JSX.Element {
  const progress = useSignal<number | undefined>(undefined);
  const stop = useRef<AbortController | undefined>(undefined);
  useEffect(
    () => () => {
      stop.current?.abort();
      stop.current = undefined;
    },
    [],
  );
  const save = (form: "html" | "md"): void => {
    stop.current?.abort();
    const own = new AbortController();
    const isWanted = (): boolean => stop.current === own;
    const report = (share: number | undefined): void => {
      if (isWanted()) progress.value = share;
    };
    stop.current = own;
    report(0);
    saveSheet(fight, form, { signal: own.signal, onProgress: report }, isWanted)
      .catch(onFailure)
      .finally(() => report(undefined));
  };
  return (
    <>
      <h3>GM's sheet</h3>
      <button type="button" class="entry" onClick={() => save("html")}>
        <strong>Sheet to print</strong> <small>The map, stat blocks, rules and odds, to run the fight from paper</small>
      </button>
      <button type="button" class="entry" onClick={() => save("md")}>
        <strong>Sheet as Markdown</strong> <small>The same, for your notes</small>
      </button>
      {progress.value !== undefined && (
        <ProgressBar
          label="Fights played for the sheet's odds"
          share={progress.value}
          stopLabel="Save with the odds so far"
          onStop={() => stop.current?.abort()}
        />
      )}
    </>
  );
}

function Files({ fight, shared, onClose }: { fight: Fight; shared: Shared; onClose(): void }): JSX.Element {
  const files: [string, string, () => void][] = [
    ["Scenario file", "To edit, or to run from the command line", () => saveScenario(fight)],
    ["Replay file", "Also holds what happened, so it always shows this fight", () => saveReplay(fight)],
    ["Web page", "One HTML file that plays this fight offline", () => savePage(fight)],
    ["Picture", "The whole map at this moment, as a PNG", () => savePicture(fight, playback().time.peek())],
    [
      "Overlay",
      "Paths and final positions, as a transparent PNG to lay over the original map",
      () => saveOverlay(fight.timeline, playback().duration.value),
    ],
    ["Log", "As Markdown", () => saveLog(fight)],
  ];
  const report = (error: unknown): void => {
    fail(error);
    onClose();
  };
  return (
    <>
      <LinkBox shared={shared} />
      <h3>Files</h3>
      {files.map(([name, use, save]) => (
        <button key={name} type="button" class="entry" onClick={() => Promise.resolve().then(save).catch(report)}>
          <strong>{name}</strong> <small>{use}</small>
        </button>
      ))}
      <SheetEntries fight={fight} onFailure={report} />
    </>
  );
}

const PAGES = ["Files", "Foundry, Roll20, Owlbear", "Rolls", "Video"] as const;

export function Share({ fight, onClose }: { fight: Fight; onClose(): void }): JSX.Element {
  const shared = useMemo(() => sharedOf(encounter(), fight), [fight]);
  const { view, content } = encounter();
  const page = useSignal<(typeof PAGES)[number]>(PAGES[0]);
  const pages = [
    <Files key="files" fight={fight} shared={shared} onClose={onClose} />,
    <OnlineForm key="online" fight={fight} />,
    <RollsForm key="rolls" shown={fight} />,
    <VideoForm key="video" fight={fight} />,
  ];
  return (
    <Dialog title="Share and save" onClose={onClose}>
      <Pages label="What to share" names={PAGES} page={page} />
      {view.value && (
        <p class={shared.isGameInsteadOfView ? "warning" : "note"}>
          {shared.isGameInsteadOfView
            ? "The fight on show is only one way that the game could go on. The link, the scenario, the replay and the web page hold the game as it stands, and the sheet starts from there. The pictures, the log and the files for other tools are of the fight on show."
            : `These are of the fight on show, which is ${view.value.label}.`}
        </p>
      )}
      {content.value.draft !== undefined && (
        <p class="warning">
          The text has an error, so these hold it as it last worked. To save what you typed as well, export your
          encounters.
        </p>
      )}
      {pages[PAGES.indexOf(page.value)]}
    </Dialog>
  );
}
