import type { Form } from "../../../engine/ground/events.ts";
import type { Look } from "../../../rules/ruleset.ts";
import type { ScenarioHazard } from "../../../scenario/scenario.ts";
import { FORM_LOOKS, FUNNEL_STYLES } from "../../palette.ts";
import { isFootprint } from "../places.ts";
import type { HazardArt } from "./art.ts";
import { avalanche, cloud, sandWall } from "./cloud-art.ts";
import { lava, wildfire } from "./fire-art.ts";
import { boulder, whirlpool, whirls } from "./round-art.ts";
import { SURFACES, type Surface } from "./surfaces.ts";
import { surf } from "./water-art.ts";

const HAZARD_ART: Record<Look, HazardArt> = {
  air: whirls(FUNNEL_STYLES.air, SURFACES.gravel),
  debris: whirls(FUNNEL_STYLES.debris, SURFACES.gravel),
  fire: whirls(FUNNEL_STYLES.fire, SURFACES.charred, SURFACES.burning),
  snow: whirls(FUNNEL_STYLES.snow, SURFACES.snow),
  dust: whirls(FUNNEL_STYLES.dust, SURFACES.dunes),
  water: surf,
  boulder,
  avalanche,
  lava,
  wildfire,
  "sand-wall": sandWall,
  whirlpool,
  cloud,
};

/** What covers the ground under a hazard, if anything does. */
export function surfaceOf(hazard: ScenarioHazard, { surface, isRound }: HazardArt): Surface | undefined {
  return isRound && isFootprint(hazard) ? undefined : surface;
}

export function artOf({ rules }: ScenarioHazard, form: Form | null = null): HazardArt {
  return HAZARD_ART[form ? FORM_LOOKS[form] : rules.look];
}
