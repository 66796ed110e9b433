// A page is reloaded, closed, or hidden and then ended by a phone. Each is the last chance to keep something.

const tasks = new Set<(event: Event) => void>();
let current: Event | undefined;

/** Returns a function that undoes it. One departure can run `task` several times, and the page may yet stay. */
export function onLeaving(task: (event: Event) => void): () => void {
  tasks.add(task);
  return () => tasks.delete(task);
}

/** The event by which the page is being left, for as long as its listeners run. */
export function leavingBy(): Event | undefined {
  return current?.eventPhase ? current : undefined;
}

export function watchForLeaving(): void {
  for (const type of ["beforeunload", "pagehide", "visibilitychange"])
    addEventListener(
      type,
      (event) => {
        if (type === "visibilitychange" && !document.hidden) return;
        current = event;
        for (const task of [...tasks].reverse()) task(event);
      },
      { capture: true },
    );
}
