import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LIMITS } from "../scenario/limits.ts";
import { encounter, fight, playback } from "./current.ts";
import { NewMap } from "./edit/new-map.tsx";
import { freshSeed } from "./encounter/source.ts";
import { Gallery } from "./gallery.tsx";
import { Icon, IconButton, type IconName } from "./icon.tsx";
import { Encounters } from "./keep/encounters.tsx";
import { Share } from "./keep/share.tsx";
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
  return (
    <label class="seed">
      <span>Seed</span>
      <input
        type="text"
        aria-label="Seed"
        defaultValue={seed}
        maxLength={LIMITS.seedLength}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onChange={({ currentTarget: field }) => {
          field.value = field.value.trim() || seed;
          setSeed(field.value, true);
        }}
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
