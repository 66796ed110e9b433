import { computed, signal } from "@preact/signals";

/** The players' window, while one is open. */
export const playersWindow = signal<Window | undefined>(undefined);
export const hasPlayersWindow = computed(() => playersWindow.value !== undefined);
