import type { Immutable } from "immer";
import type { RescueEvent } from "../../engine/actions/events.ts";
import type { Voice } from "../voice.ts";

export function rescueSentence({ rule, by, on, to }: Immutable<RescueEvent>, voice: Voice): string {
  const other = voice.creature(on).name;
  const where = to ? ` at ${voice.place(to)}` : "";
  switch (rule) {
    case "pick-up":
      return `${voice.Does(by, "picks")} up ${other}.`;
    case "put-down":
      return `${voice.Does(by, "sets")} ${other} down${where}.`;
    case "get-down":
      return `${voice.Does(on, "gets")} down${where}.`;
    case "dropped":
      return `${voice.Does(by, "loses")} hold of ${other}, who comes down${where}.`;
    case "escort":
      return `${voice.Does(by, "takes")} charge of ${other}, who will follow.`;
    case "escort-ends":
      return `${voice.Does(on, "stops")} following ${voice.creature(by).name}.`;
    case "rope":
      return `${voice.Does(by, "ropes")} up with ${other}.`;
    case "untie":
      return `${voice.Does(by, "unties")} the rope to ${other}.`;
    case "rope-lost":
      return `The rope between ${voice.creature(by).name} and ${other} is lost.`;
    case "held":
      return `${voice.Does(by, "holds")} ${other} fast.`;
    case "dragged":
      return `${voice.Does(by, "is")} dragged along.`;
  }
}
