import type {
  AreaEvent,
  BalkEvent,
  BraceEvent,
  DoorEvent,
  PlaceEvent,
  RechargeEvent,
  RescueEvent,
  WalkEvent,
} from "./actions/events.ts";
import type {
  ConditionEvent,
  HealEvent,
  RecoverEvent,
  RecoveryEvent,
  SetHpEvent,
  StatusEvent,
} from "./creatures/events.ts";
import type { GroundEvent } from "./ground/events.ts";
import type { HazardEvent } from "./hazards/events.ts";
import type { AttackEvent, CheckEvent, DamageEvent, ThrowEvent } from "./perils/events.ts";
import type { WeatherEvent } from "./weather/events.ts";

// In every event `by` is the cause's id, `on` a creature's id, and `rule` the rule that applied.

/** The GM changed the scenario in the middle of a game, in a way that no other event shows. */
export interface EditEvent {
  type: "edit";
  rule: "intervention";
}

export type FightEvent =
  | WeatherEvent
  | GroundEvent
  | HazardEvent
  | BraceEvent
  | AreaEvent
  | RescueEvent
  | CheckEvent
  | RecoveryEvent
  | BalkEvent
  | RechargeEvent
  | AttackEvent
  | ThrowEvent
  | DamageEvent
  | StatusEvent
  | ConditionEvent
  | RecoverEvent
  | WalkEvent
  | DoorEvent
  | PlaceEvent
  | SetHpEvent
  | HealEvent
  | EditEvent;

export type RuleId = FightEvent["rule"];
