// The conditions that have rules of their own in the engine.

export const PRONE = "prone";
export const ON_FIRE = "on-fire";
export const CLIMBING = "climbing";
export const UNCONSCIOUS = "unconscious";
export const DYING = "dying";
export const STABLE = "stable";
export const WOUNDED = "wounded";
export const BRACED = "braced";
export const IN_A_PIT = "in-a-pit";
export const BURIED = "buried";
