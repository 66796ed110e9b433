import { narrator, run } from "../../src/index.ts";
import { Layout } from "../../src/view/layout.ts";
import { Timeline } from "../../src/view/playback/timeline.ts";

export function timelineOf(scenario) {
  const timeline = new Timeline(new Layout(scenario));
  const tell = narrator(scenario);
  run(scenario, {}, (step) => timeline.add(step, tell(step.events)));
  return timeline;
}
