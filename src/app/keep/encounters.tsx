import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Form, TextField } from "../controls.tsx";
import { encounter } from "../current.ts";
import { Dialog } from "../dialog.tsx";
import type { SavedEncounter } from "../encounter/saved.ts";
import { IconButton } from "../icon.tsx";
import { open, openLink } from "../opening.ts";
import { backupText } from "./backup.ts";
import { download } from "./download.ts";
import { discard, listEncounters, store, take, unsaved } from "./shelf.ts";

export async function exportAll(): Promise<void> {
  download("stormgrid-encounters.json", await backupText(), "application/json");
}

export function Encounters({ onClose }: { onClose(): void }): JSX.Element {
  const list = useSignal<SavedEncounter[] | undefined>(undefined);
  const deleted = useSignal<SavedEncounter[]>([]);
  const link = useSignal("");
  const refresh = async (): Promise<void> => {
    list.value = await listEncounters();
  };
  useEffect(() => void refresh(), []);
  const remove = (one: SavedEncounter): void => {
    deleted.value = [...deleted.value, one];
    // It stays on show, and comes back to the list if it is changed again.
    if (encounter().id.value === one.id) encounter().kept.value = false;
    void discard(one).then(refresh);
  };
  const bringBack = (one: SavedEncounter): void => {
    deleted.value = deleted.value.filter((other) => other !== one);
    if (encounter().id.value === one.id) encounter().kept.value = true;
    void store(take(one)).then(refresh);
  };
  return (
    <Dialog title="Your encounters" onClose={onClose}>
      {list.value?.length === 0 && (
        <p class="note">Whatever you build, change or open is kept here, in this browser.</p>
      )}
      {list.value?.map((one) => (
        <div key={one.id} class="row">
          <button
            type="button"
            class="entry grow"
            aria-current={one.id === encounter().id.value}
            onClick={() => {
              void open(take(one));
              onClose();
            }}
          >
            <strong>{one.name}</strong>{" "}
            <small>{unsaved.value.has(one.id) ? "Not saved" : new Date(one.savedAt).toLocaleString()}</small>
          </button>
          <IconButton icon="bin" label={`Delete ${one.name}`} onClick={() => remove(one)} />
        </div>
      ))}
      {deleted.value.map((one) => (
        <p key={one.id} class="note">
          Deleted {one.name}.{" "}
          <button type="button" class="link" onClick={() => bringBack(one)}>
            Bring it back
          </button>
        </p>
      ))}
      <button type="button" class="worded" onClick={exportAll}>
        Export them all as one file
      </button>
      <p class="note">
        Browser storage belongs to one address in one browser. To bring that file back, anywhere, use Open.
      </p>
      <Form
        action="Open the link"
        onAsk={() => {
          void openLink(link.value);
          onClose();
        }}
      >
        <TextField label="Paste one" value={link} />
      </Form>
    </Dialog>
  );
}
