import { useSignal } from "@preact/signals";
import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isRecording } from "../../replay/recording.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { ErrorMessage, Form, TextField } from "../controls/controls.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { IconButton } from "../controls/icon.tsx";
import { encounter } from "../current.ts";
import { inFormWords } from "../encounter/changes.ts";
import type { SavedEncounter } from "../encounter/saved.ts";
import { open, openLink } from "../opening.ts";
import { exportAll, mayBeCleared } from "./backup.ts";
import { encounterStore } from "./browser-store.ts";
import { renamed, withName } from "./rename.ts";
import { rowsOf } from "./rows.ts";
import { useTakenOnLeaving } from "./typing.ts";
import "./keep.css";

const isOpen = ({ id }: SavedEncounter): boolean => id === encounter().id.value;

function rename(one: SavedEncounter, name: string): void {
  const changed = renamed(one, name);
  if (isOpen(one) && !isRecording(one.source.text)) encounter().update((content) => withName(content, name));
  else {
    encounterStore.take(one);
    void encounterStore.store(changed);
    if (isOpen(one)) void open(changed);
  }
}

function NameField({ name, onDone }: { name: string; onDone(name: string): void }): JSX.Element {
  const [field, isDone] = [useRef<HTMLInputElement>(null), useRef(false)];
  const finish = (text = field.current?.value.trim()): undefined => {
    if (isDone.current) return;
    isDone.current = true;
    onDone(text || name);
  };
  useLayoutEffect(() => field.current?.select(), []);
  useTakenOnLeaving("Name", () => finish());
  return (
    <input
      ref={field}
      type="text"
      class="grow"
      aria-label="New name"
      defaultValue={name}
      maxLength={LIMITS.nameLength}
      onBlur={() => finish()}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        // Escape would also close the dialog.
        event.preventDefault();
        finish(event.key === "Escape" ? name : undefined);
      }}
    />
  );
}

export function Encounters({ onClose }: { onClose(): void }): JSX.Element {
  const list = useSignal<SavedEncounter[] | undefined>(undefined);
  const deleted = useSignal<SavedEncounter[]>([]);
  const [link, problem, renaming] = [useSignal(""), useSignal(""), useSignal<string | undefined>(undefined)];
  const refresh = async (): Promise<void> => {
    list.value = await encounterStore.list();
  };
  useEffect(() => void refresh(), []);
  const remove = (one: SavedEncounter): void => {
    deleted.value = [...deleted.value, one];
    // It stays on show, and comes back to the list if it is changed again.
    if (isOpen(one)) encounter().kept.value = false;
    void encounterStore.discard(one.id).then(refresh);
  };
  const bringBack = (one: SavedEncounter): void => {
    deleted.value = deleted.value.filter((other) => other !== one);
    if (isOpen(one)) encounter().kept.value = true;
    void encounterStore.store(one).then(refresh);
  };
  const setName = (one: SavedEncounter, name: string): void => {
    [renaming.value, problem.value] = [undefined, ""];
    try {
      if (name !== one.name) rename(one, name);
    } catch (error) {
      problem.value = inFormWords(error);
    }
    void refresh();
  };
  return (
    <Dialog title="Your encounters" onClose={onClose}>
      {list.value?.length === 0 && (
        <p class="note">Whatever you build, change or open is kept here, in this browser.</p>
      )}
      {mayBeCleared.value && (
        <p class="warning">
          This browser has not promised to keep them. It may clear them when it is short of room, and Safari does so
          after 7 days without a visit. Export them now and then.
        </p>
      )}
      {rowsOf(list.value ?? []).map(({ encounter: one, title, facts }) => (
        <div key={one.id} class="row kept">
          {renaming.value === one.id ? (
            <NameField name={one.name} onDone={(name) => setName(one, name)} />
          ) : (
            <button
              type="button"
              class="entry grow"
              aria-current={isOpen(one)}
              onClick={() => {
                // Another tab may have changed it since the list was read.
                void encounterStore.get(one.id).then((latest = one) => open(encounterStore.take(latest)));
                onClose();
              }}
            >
              <strong>{title}</strong>{" "}
              <small>
                {encounterStore.unsaved.value.has(one.id) ? "Not saved" : new Date(one.savedAt).toLocaleString()}
              </small>{" "}
              <small class="facts">{facts}</small>
            </button>
          )}
          <button
            type="button"
            aria-label={`Rename ${title}`}
            title="Rename"
            onClick={() => {
              renaming.value = one.id;
            }}
          >
            <Pencil class="icon" aria-hidden="true" />
          </button>
          <IconButton icon="bin" label={`Delete ${title}`} onClick={() => remove(one)} />
        </div>
      ))}
      <ErrorMessage message={problem.value} />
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
