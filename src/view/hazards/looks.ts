import type { Form } from "../../engine/ground/events.ts";
import type { Look } from "../../rules/ruleset.ts";
import type { ScenarioHazard } from "../../scenario/scenario.ts";
import { FORM_LOOKS, FUNNEL_STYLES } from "../palette.ts";
import type { HazardArt } from "./art.ts";
import { BEDS, type Bed } from "./beds.ts";
import { avalanche, cloud, sandWall } from "./cloud-art.ts";
import { lava, wildfire } from "./fire-art.ts";
import { isFootprint } from "./places.ts";
import { boulder, whirlpool, whirls } from "./round-art.ts";
import { surf } from "./water-art.ts";

const HAZARD_ART: Record<Look, HazardArt> = {
  air: whirls(FUNNEL_STYLES.air, BEDS.gravel),
  debris: whirls(FUNNEL_STYLES.debris, BEDS.gravel),
  fire: whirls(FUNNEL_STYLES.fire, BEDS.charred, BEDS.burning),
  snow: whirls(FUNNEL_STYLES.snow, BEDS.snow),
  dust: whirls(FUNNEL_STYLES.dust, BEDS.dunes),
  water: surf,
  boulder,
  avalanche,
  lava,
  wildfire,
  "sand-wall": sandWall,
  whirlpool,
  cloud,
};

/** What lies under it, if anything does. */
export function bedOf(hazard: ScenarioHazard, { bed, isRound }: HazardArt): Bed | undefined {
  return isRound && isFootprint(hazard) ? undefined : bed;
}

export function artOf({ rules }: ScenarioHazard, form: Form | null = null): HazardArt {
  return HAZARD_ART[form ? FORM_LOOKS[form] : rules.look];
}
