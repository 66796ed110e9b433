import { computed, signal } from "@preact/signals";
import { encounter, forPlayers, table } from "./current.ts";

export const tab = signal("Log");
export type DialogName = "Gallery" | "New" | "Encounters" | "Share" | "Help";
export const openDialog = signal<DialogName | undefined>(undefined);
export type EditPage = "Map" | "Design" | "Scene" | "Rules" | "Import" | "Text";
export const editPage = signal<EditPage>("Map");
/** The Log tab's lower panel is for changing the fight, and not for explaining it. */
export const askingWhatIf = signal(false);

/** What a press on the map does: builds it, moves tokens in mid-fight, or only selects and pans. */
export const mode = computed(() => {
  if (forPlayers || encounter().view.value) return "watch";
  if (tab.value === "Edit") return "edit";
  if (table().scenario.value) return "table";
  return tab.value === "Log" && askingWhatIf.value ? "what-if" : "watch";
});
