// The bundler gives each worker script its own copy of the engine. So there is one script, and a worker's name says
// which half of it runs.

// Under the dev server a half takes a while to arrive, and a message that came before it would be lost.
const early: unknown[] = [];
const hold = ({ data }: MessageEvent): number => early.push(data);
addEventListener("message", hold);

(self.name === "odds" ? import("./odds/worker.ts") : import("./worker.ts")).then(() => {
  removeEventListener("message", hold);
  for (const data of early.splice(0)) dispatchEvent(new MessageEvent("message", { data }));
}, reportError);
