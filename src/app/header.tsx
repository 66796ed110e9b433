import { useSignal } from "@preact/signals";
import { HardDriveDownload } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../scenario/limits.ts";
import { encounter, fight, playback } from "./current.ts";
import { NewMap } from "./edit/new-map.tsx";
import { freshSeed } from "./encounter/source.ts";
import { Gallery } from "./gallery.tsx";
import { Icon, IconButton, type IconName } from "./icon.tsx";
import { exportAll, mayBeCleared } from "./keep/backup.ts";
import { Encounters } from "./keep/encounters.tsx";
import { Share } from "./keep/share.tsx";
import { useTakenOnLeaving } from "./keep/typing.ts";
import { mode } from "./mode.ts";
import { openFiles } from "./opening.ts";

/** A seed that is typed is work to keep. One that is only rolled is not. */
function setSeed(seed: string, keeps: boolean): void {
  if (seed === fight.value?.seed) return;
  const onShown = (): void => {
    playback().pauseAt(encounter().present);
    if (mode.value === "watch") playback().autoplay();
  };
  encounter().reseed(seed, { onShown, keeps });
}

function SeedField({ seed }: { seed: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const takeIn = (): undefined => {
    if (!field.current) return;
    field.current.value = field.current.value.trim() || seed;
    if (field.current.value !== seed) setSeed(field.current.value, true);
  };
  useTakenOnLeaving("Seed", takeIn);
  return (
    <label class="seed">
      <span>Seed</span>
      <input
        ref={field}
        type="text"
        aria-label="Seed"
        defaultValue={seed}
        maxLength={LIMITS.seedLength}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onChange={takeIn}
      />
    </label>
  );
}

export function Header(): JSX.Element {
  const dialog = useSignal<string | undefined>(undefined);
  const current = fight.value;
  const show = (name: string | undefined) => (): void => {
    dialog.value = name;
  };
  const opener = (name: string, icon: IconName): JSX.Element => (
    <button type="button" class="worded" title={name} onClick={show(name)}>
      <Icon name={icon} />
      <span>{name}</span>
    </button>
  );
  return (
    <header>
      <span class="brand">
        <Icon name="funnel" />
        <span>Stormgrid</span>
      </span>
      <h1>{current?.timeline.layout.scenario.name}</h1>
      <div class="luck">
        <SeedField key={current?.seed} seed={current?.seed ?? ""} />
        <IconButton icon="die" label="Reroll" onClick={() => setSeed(freshSeed(), false)} />
        <span class="digest" title="The same digest means the same fight, here or on the command line.">
          Digest <code>{current?.digest.slice(0, 8)}</code>
        </span>
        <IconButton
          icon="undo"
          label="Undo"
          shortcut="Ctrl+Z"
          disabled={!encounter().canUndo.value}
          onClick={() => encounter().undo()}
        />
        <IconButton
          icon="redo"
          label="Redo"
          shortcut="Ctrl+Shift+Z"
          disabled={!encounter().canRedo.value}
          onClick={() => encounter().redo()}
        />
      </div>
      {opener("New", "plus")}
      {opener("Gallery", "gallery")}
      {opener("Encounters", "list")}
      {mayBeCleared.value && (
        <button
          type="button"
          class="worded back-up"
          title="This browser may clear your encounters. Save them all as one file."
          onClick={exportAll}
        >
          <HardDriveDownload class="icon" aria-hidden="true" />
          <span>Back up</span>
        </button>
      )}
      <label class="button worded" title="Open">
        <Icon name="open" />
        <span>Open</span>
        <input
          type="file"
          class="unseen"
          multiple
          onChange={({ currentTarget: picker }) => {
            openFiles([...(picker.files ?? [])]);
            // Otherwise picking the same file again, after an edit, would do nothing.
            picker.value = "";
          }}
        />
      </label>
      {opener("Share", "share")}
      {dialog.value === "New" && <NewMap onClose={show(undefined)} />}
      {dialog.value === "Gallery" && <Gallery onClose={show(undefined)} />}
      {dialog.value === "Encounters" && <Encounters onClose={show(undefined)} />}
      {dialog.value === "Share" && current && <Share fight={current} onClose={show(undefined)} />}
    </header>
  );
}
