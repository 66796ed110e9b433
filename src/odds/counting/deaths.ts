import type { Keyed } from "../../dice/luck.ts";
import { dyingRulesOf, isPastSaving } from "../../engine/creatures/dying.ts";
import { ROOF } from "../../engine/ground/buildings.ts";
import { GROUND } from "../../engine/ground/falls.ts";
import { DEBRIS } from "../../engine/ground/wrecking.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Creature } from "../../engine/setup.ts";
import type { FightObserver } from "../../engine/simulation.ts";
import type { CreatureState, World } from "../../engine/world.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { causesOf, SHARED_CAUSES } from "./causes.ts";

/** How a creature died: of the blow that felled it, after more damage while it was down, or with none. */
export const MANNERS = ["outright", "hitWhileDown", "bledOut"] as const;
export type Manner = (typeof MANNERS)[number];

export type DamageRule = Parameters<FightObserver["losesHp"]>[2];

/** Damage by these rules has a cause of its own, whoever dealt it. */
function causeByRule(rule: DamageRule): number | undefined {
  switch (rule) {
    case "collision":
      return SHARED_CAUSES.collision;
    case "fall":
      return SHARED_CAUSES.fall;
    case "drop":
      return SHARED_CAUSES.drop;
    case "burning":
      return SHARED_CAUSES.burning;
    case "recovery":
      return SHARED_CAUSES.bleeding;
    case "intervention":
      return SHARED_CAUSES.gm;
    default:
      return undefined;
  }
}

/** These go by identity, since a creature or a hazard may have the same id. */
const STAND_INS = new Map<Keyed, number>([
  [ROOF, SHARED_CAUSES.collapse],
  [DEBRIS, SHARED_CAUSES.debris],
  [GROUND, SHARED_CAUSES.drop],
]);

/** One creature's harm in the fight being played. Each cause is an index in `causesOf`. */
interface Wounds {
  status: CreatureState["status"];
  /** The hit points that it was last known to have. */
  hp: number;
  /** What dealt the last blow, the part of that blow which counted most, and the size of that part. */
  dealer: number;
  part: number;
  partSize: number;
  hasBledSince: boolean;
  isHitWhileDown: boolean;
  felledBy: number;
  /** These two are set once it is dead. */
  killedBy: number;
  manner: Manner;
}

/** Follows what harms each creature, and what its death is of. */
export class CauseTracker {
  readonly wounds: readonly Wounds[];
  /** Damage over all the fights, by creature and then by cause. */
  private readonly byCause: Float64Array;
  private readonly rules: Rules;
  private readonly causes: Map<string | undefined, number>;
  private readonly causeCount: number;
  /** Most blows come from the same as the one before. */
  private lastDealer: Keyed | undefined;
  private itsCause = 0;

  constructor(scenario: Scenario, byCause: Float64Array) {
    const causes = causesOf(scenario);
    this.byCause = byCause;
    this.rules = scenario.book.settings;
    this.causes = new Map(causes.map(({ id }, i) => [id, i]));
    for (const { id } of scenario.map.buildings) this.causes.set(id, SHARED_CAUSES.collapse);
    for (const { id } of scenario.map.objects) this.causes.set(id, SHARED_CAUSES.wreckage);
    this.causeCount = causes.length;
    this.wounds = scenario.creatures.map(({ hp }) => ({
      status: "up",
      hp,
      dealer: 0,
      part: 0,
      partSize: 0,
      hasBledSince: false,
      isHitWhileDown: false,
      felledBy: 0,
      killedBy: 0,
      manner: "outright",
    }));
  }

  fightBegins({ creatures }: World): void {
    for (let i = 0; i < creatures.length; i++) {
      const wounds = this.wounds[i];
      wounds.status = creatures[i].status;
      wounds.hp = creatures[i].hp;
      wounds.isHitWhileDown = false;
      // One who is down already where a game stands has only its wounds to show for it.
      wounds.dealer = wounds.part = wounds.felledBy = SHARED_CAUSES.bleeding;
    }
  }

  losesHp(creature: Creature, state: CreatureState, by: Keyed, rule: DamageRule, lost: number): void {
    const wounds = this.wounds[creature.index];
    wounds.hp = state.hp - lost;
    // An earlier part of the same blow may have killed already, as a tornado can before the wall does.
    if (lost === 0 || state.status === "dead" || isPastSaving(this.rules, creature, state)) return;
    if (by !== this.lastDealer) {
      this.lastDealer = by;
      this.itsCause = STAND_INS.get(by) ?? this.causes.get(by.id) ?? SHARED_CAUSES.attacks;
    }
    const part = causeByRule(rule) ?? this.itsCause;
    this.byCause[creature.index * this.causeCount + part] += lost;
    wounds.hasBledSince = rule === "recovery";
    if (wounds.hasBledSince) return;
    // A fall, a drop or a collision is the doing of whatever threw the creature.
    const isThrown = (rule === "fall" || rule === "drop" || rule === "collision") && by.id !== creature.id;
    wounds.dealer = isThrown ? this.itsCause : part;
    if (state.status === "down") wounds.isHitWhileDown = true;
    // Where hit points stop at 0, a blow is judged as a whole, so its larger part is to blame.
    const isLesserPart =
      state.status === "up" && state.hp <= 0 && lost <= wounds.partSize && dyingRulesOf(this.rules).stopsAtZero;
    if (isLesserPart) return;
    wounds.part = part;
    wounds.partSize = lost;
  }

  statusChanged({ index }: Creature, { status, hp }: CreatureState): void {
    const wounds = this.wounds[index];
    const wasDown = wounds.status === "down";
    // Only the GM takes hit points without dealing damage.
    if (hp < wounds.hp) {
      wounds.dealer = wounds.part = SHARED_CAUSES.gm;
      wounds.hasBledSince = false;
      wounds.isHitWhileDown = true;
    }
    if (!wasDown) {
      wounds.felledBy = wounds.dealer;
      wounds.isHitWhileDown = false;
    }
    wounds.status = status;
    wounds.hp = hp;
    if (status !== "dead") return;
    wounds.manner = !wasDown ? "outright" : wounds.isHitWhileDown ? "hitWhileDown" : "bledOut";
    const isByAmount = wounds.isHitWhileDown && !wounds.hasBledSince && !dyingRulesOf(this.rules).stopsAtZero;
    wounds.killedBy = !wasDown || isByAmount ? wounds.part : wounds.dealer;
  }
}
