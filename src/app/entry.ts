// The page and its workers all run this one script, so that the built page holds the engine once. Each loads only its
// own part, and nothing may be imported here in any other way: a worker would run it too.

if (typeof document !== "undefined") import("./main.tsx").catch(reportError);
else {
  // Under the dev server a part takes a while to arrive, and a message that came before it would be lost.
  const early: unknown[] = [];
  const hold = ({ data }: MessageEvent): number => early.push(data);
  addEventListener("message", hold);

  (self.name === "odds" ? import("./odds/worker.ts") : import("./workers/worker.ts")).then(() => {
    removeEventListener("message", hold);
    for (const data of early.splice(0)) dispatchEvent(new MessageEvent("message", { data }));
  }, reportError);
}
