import { computed, signal } from "@preact/signals";

/** The players' window, while one is open. */
export const audience = signal<Window | undefined>(undefined);
export const hasAudience = computed(() => audience.value !== undefined);
