import type { Roll } from "../rolls/names.ts";
import type { Condition, Status } from "../world.ts";

export interface StatusEvent {
  type: "status";
  rule: Status;
  on: string;
  status: Status;
  conditions: Condition[];
}

export interface ConditionEvent {
  type: "condition";
  rule: "condition" | "condition-again" | "eases";
  by?: string;
  on: string;
  condition: Condition;
  rounds?: Roll;
  stages?: Roll[];
}

export interface RecoverEvent {
  type: "recover";
  rule:
    | "wears-off"
    | "stand-up"
    | "put-out"
    | "douse"
    | "off-the-wall"
    | "unbraced"
    | "dug-out"
    | "leave-pit"
    | "intervention";
  roll?: Roll;
  on: string;
  condition: string;
}

export interface SetHpEvent {
  type: "set-hp";
  rule: "intervention" | "relief";
  by?: string;
  on: string;
  hp: number;
}

export interface HealEvent {
  type: "heal";
  rule: "intervention" | "heal";
  on: string;
  /** These three are absent where the GM heals. */
  by?: string;
  source?: string;
  roll?: Roll;
  amount: number;
  /** Less than the amount where the maximum stops it, and 0 for the dead. */
  gained: number;
  hp: number;
}

export interface RecoveryEvent {
  type: "recovery";
  rule: "recovery";
  on: string;
  roll: Roll;
  discarded?: Roll;
  target: number;
  lost: number;
  hp: number;
}
