import { aloudLogs } from "../../narrate/aloud/index.ts";
import { markdownAloud, markdownLog } from "../../narrate/markdown.ts";
import { type Fight, gameOnShow } from "../encounter/fight.ts";
import { logVoice } from "../log/aloud.ts";
import { logsOf } from "./shared-fight.ts";

/** The whole log as Markdown, in the chosen voice. */
export function logMarkdown({ timeline, content, seed, digest }: Fight): string {
  const { scenario } = timeline.layout;
  if (logVoice.value === "rolls") return markdownLog(scenario, seed, digest, logsOf(timeline));
  return markdownAloud(scenario, aloudLogs(scenario, timeline.rounds, gameOnShow(content)));
}
