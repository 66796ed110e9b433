import type { JSX } from "preact";
import { Icon, IconButton, type IconName } from "../controls/icon.tsx";
import { encounter, fight } from "../current.ts";
import { NewMap } from "../edit/forms/new-map.tsx";
import { Share } from "../export/share.tsx";
import { Help } from "../help/help.tsx";
import { exportAll, mayBeCleared } from "../keep/backup.ts";
import { Encounters } from "../keep/encounters.tsx";
import { type DialogName, openDialog } from "../mode.ts";
import { openFiles } from "../opening.ts";
import { Gallery } from "./gallery.tsx";
import { Reroll } from "./reroll.tsx";

const show = (name: DialogName | undefined) => (): void => {
  openDialog.value = name;
};

function Opener({ name, icon, tip }: { name: DialogName; icon: IconName; tip: string }): JSX.Element {
  return (
    <button type="button" class="worded" title={tip} onClick={show(name)}>
      <Icon name={icon} />
      <span>{name}</span>
    </button>
  );
}

/** The ways to another encounter, and the ways to take this one elsewhere. */
function Files(): JSX.Element {
  return (
    <div class="files">
      <Opener name="Gallery" icon="gallery" tip="Pick a ready-made fight" />
      <Opener name="New" icon="plus" tip="Draw a map of your own" />
      <label class="button worded" title="Open a map, a picture, characters or a saved fight">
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
      <Opener name="Encounters" icon="list" tip="All that you have made or changed" />
      {mayBeCleared.value && (
        <button
          type="button"
          class="worded back-up"
          title="This browser may clear your encounters. Save them all as one file."
          onClick={exportAll}
        >
          <Icon name="back-up" />
          <span>Back up</span>
        </button>
      )}
      <Opener name="Share" icon="share" tip="Save, print or send this fight" />
    </div>
  );
}

export function Header(): JSX.Element {
  const [current, dialog, close] = [fight.value, openDialog.value, show(undefined)];
  return (
    <header>
      <span class="brand">
        <Icon name="funnel" />
        <span>Stormgrid</span>
      </span>
      <h1>{current?.timeline.layout.scenario.name}</h1>
      <Reroll />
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
      <Files />
      <IconButton icon="help" label="Help" onClick={show("Help")} />
      {dialog === "New" && <NewMap onClose={close} />}
      {dialog === "Gallery" && <Gallery onClose={close} />}
      {dialog === "Encounters" && <Encounters onClose={close} />}
      {dialog === "Share" && current?.digest && <Share fight={current} onClose={close} />}
      {dialog === "Help" && <Help onClose={close} />}
    </header>
  );
}
