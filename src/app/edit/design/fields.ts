import { formatDice } from "../../../dice/dice.ts";
import { damageDice } from "../../../dice/notation.ts";
import { untyped } from "../../../dice/typed.ts";
import { DAMAGE_TYPES } from "../../../engine/creatures/damage-types.ts";
import { SIZES } from "../../../engine/creatures/size.ts";
import { FORMS } from "../../../engine/ground/events.ts";
import { FLOOD_DEPTH } from "../../../engine/hazards/shapes/channel.ts";
import { HEX_SIZES } from "../../../grid/shapes/footprint.ts";
import type { Look } from "../../../rules/ruleset.ts";
import { hardnessOf, numberFor } from "../switch/rules/hardness.ts";
import { dodgeSaveOf, rollNameIn } from "../switch/rules/roll-names.ts";
import { sizesOf } from "../switch/sizes.ts";
import { type Field, type FieldMaker, type Fields, type Options, termOptions } from "./field-maker.ts";
import type { Changes } from "./numbers.ts";

export function rollFields(make: FieldMaker): Fields {
  const { book } = make;
  const now = make.has("check") ? "save" : make.has("attack") ? "attack" : "none";
  const changes = (roll: unknown): Changes => {
    const old = Object.fromEntries(["attack", "against", "check", "dc"].map((key) => [key, make.get(key)]));
    const named = roll === "save" ? { check: dodgeSaveOf(book) } : { against: book.settings.armor };
    const numbers = roll === "none" ? {} : { ...named, ...numberFor(hardnessOf(old, book) ?? 0, named, book) };
    return { attack: undefined, against: undefined, check: undefined, dc: undefined, ...numbers };
  };
  const options: Options = [
    ["save", "the victim saves"],
    ["attack", "it rolls to hit"],
    ["none", "none: it always hits"],
  ];
  const defenses = Object.keys(book.creatures.adventurer.defenses);
  return [
    make.always("choice", "roll", "Roll", { value: now, options, changes }),
    now === "save" && make.skill("check", "Save"),
    now === "save" && make.dc("dc"),
    now === "attack" && make.text("attack", book.settings.pool ? "Attack dice" : "Attack bonus", ""),
    now === "attack" && defenses.length > 1 && make.choice("against", "Against", termOptions(defenses)),
  ];
}

const SHARES: Options = [
  ["", "none"],
  ["0.5", "half a hit's"],
  ["1", "the same as a hit's"],
  ["2", "double a hit's"],
];

/** Dice that name their own types would overrule the type that is given. */
function withoutTypes(make: FieldMaker): Changes {
  const keys = ["damage", "onMiss.damage", "onCritical.damage"].filter((key) => make.has(key));
  return Object.fromEntries(keys.map((key) => [key, formatDice(untyped(damageDice(String(make.get(key)))))]));
}

/** `hit` is the roll's plain effect, if this is that of a miss or a critical. */
export function effectFields(make: FieldMaker, hit?: FieldMaker): Fields {
  const own = make.has("damage") ? "own" : String(make.get("share") ?? "");
  const shares = hit?.has("damage") ? SHARES : SHARES.slice(0, 1);
  const odd: Options = own === "own" || shares.some(([one]) => one === own) ? [] : [[own, `${own} times a hit's`]];
  const changes = (picked: unknown): Changes =>
    picked === "own"
      ? { share: undefined, damage: hit?.get("damage") ?? "1d6" }
      : { share: picked || undefined, damage: undefined };
  const options: Options = [...shares, ...odd, ["own", "dice of its own"]];
  return [
    hit && make.always("choice", "share", "Damage", { value: own, options, changes }),
    (!hit || own === "own") && make.text("damage", hit ? "Dice" : "Damage", "none, or such as 4d10"),
    make.has("damage") &&
      make.field("text", "damageType", "Damage type", {
        placeholder: String(hit?.get("damageType") ?? "none"),
        suggestions: DAMAGE_TYPES,
        changes: (type) => ({ damageType: type, ...withoutTypes(make) }),
      }),
    make.text("throw", make.cells("Throws"), "no, or such as 1d6"),
    make.field("conditions", "conditions", "Also leaves"),
  ];
}

/** What a throw does, and the other keys of an effect that few need. */
export function rareEffectFields(make: FieldMaker): Fields {
  const throws = make.has("throw");
  return [
    throws && make.text("fall", "Fall damage"),
    make.has("fall") && make.text("fallPer", make.cells("For each"), "once, on landing"),
    make.has("fall") && make.tick("fallOnImpact", "Only if something stops the throw"),
    throws && make.text("collision", "Damage for each cell that a wall cuts off"),
    make.has("collision") && make.text("collisionCap", "Most cells that count", "all"),
    throws && make.tick("downwind", "Throws with the wind"),
    throws && make.part("bowls", "Knocks over whoever is in the way", make.checkLike(dodgeSaveOf(make.book))),
    make.has("bowls") && make.skill("bowls.check", "Their save"),
    make.has("bowls") && make.dc("bowls.dc", "Their save"),
    make.has("damage") && make.tick("nonlethal", "The damage is nonlethal"),
    make.has("nonlethal") && make.tick("lethalAtZero", "It turns lethal at 0 hit points"),
    make.has("damage") && make.tick("stopsAtZero", "The damage stops at 0 hit points"),
    make.tick("endsTurn", "The victim loses its turn"),
  ];
}

export function criticalFields(make: FieldMaker): Fields {
  const plain = ["throw", "fall", "fallPer", "collision", "collisionCap", "conditions"].map((key) => [
    key,
    make.get(key),
  ]);
  const start = { ...Object.fromEntries(plain), share: make.has("damage") ? 2 : undefined };
  const own = make.within("onCritical");
  return [
    make.part("onCritical", "It has an effect of its own", start),
    ...(make.has("onCritical") ? [...effectFields(own, make), ...rareEffectFields(own)] : []),
  ];
}

export function sizeChoice(make: FieldMaker, key: string, label: string): Field | false {
  return make.choice(key, label, [["", "any size"], ...SIZES.map((one) => [one, `${one} or smaller`] as const)]);
}

const LOOK_WORDS: Record<Look, string> = {
  debris: "a tornado",
  fire: "a fire devil",
  snow: "a snow devil",
  dust: "a dust devil",
  air: "a whirlwind",
  water: "water",
  boulder: "a boulder",
  avalanche: "an avalanche",
  lava: "lava",
  wildfire: "a wildfire",
  "sand-wall": "a wall of sand",
  whirlpool: "a whirlpool",
  cloud: "a cloud",
};

export const WAY_WORDS = {
  straight: "straight on",
  downhill: "downhill",
  drift: "with the wind",
  chase: "after the nearest creature",
  random: "at random",
  fire: "at random, within the fire",
} as const;

/** A hazard that starts to move does so at about a run. */
const USUAL_SPEED = 6;

function movesField(make: FieldMaker): Field {
  const { book } = make;
  const value = make.has("flood") ? "flood" : make.get("speed") === 0 ? "still" : (make.get("moves") ?? "random");
  const speed = make.get("speed") || USUAL_SPEED;
  const swim = make.checkLike(rollNameIn(book, "strength") ?? dodgeSaveOf(book));
  const notice = rollNameIn(book, "perception") ?? dodgeSaveOf(book);
  const flood = {
    initiative: book.creatures.adventurer.skills[notice],
    notice,
    washes: speed,
    holdOn: swim,
    getOut: swim,
  };
  const changes = (way: unknown): Changes => ({
    moves: ["still", "flood", "random"].includes(String(way)) ? undefined : way,
    speed: way === "still" ? 0 : speed,
    flood: way === "flood" ? flood : undefined,
  });
  const options: Options = [
    ["still", "not at all"],
    ...Object.entries(WAY_WORDS),
    ["flood", "as a flood that fills its path"],
  ];
  return make.always("choice", "moves", "Moves", { value, options, changes });
}

function wallsField(make: FieldMaker): Field {
  const options: Options = [
    ["", "passes over"],
    ["stay", "stops"],
    ...(make.acts("moves")
      ? ([
          ["bounce", "bounces off"],
          ["downhill", "turns downhill"],
          ["flow", "flows round, and leaves a lee"],
        ] as const)
      : []),
  ];
  return make.always("choice", "stopsAtWalls", "At a wall", {
    value: make.has("stopsAtWalls") ? (make.get("whenBlocked") ?? "stay") : "",
    options,
    changes: (way) => ({ stopsAtWalls: way !== "", whenBlocked: way && way !== "stay" ? way : undefined }),
  });
}

export function bodyFields(make: FieldMaker): Fields {
  const changes = (typed: unknown): Changes => ({ size: sizesOf(typed, make.hex) ?? typed });
  const label = make.cells(make.has("across") ? "Depth" : "Size");
  return [
    make.text("name", "Called", ""),
    make.choice("look", "Looks like", Object.entries(LOOK_WORDS)),
    make.hex
      ? make.always("choice", "size.hex", make.cells("Size"), {
          options: HEX_SIZES.map((n) => [`${n}`, `${n}`]),
          changes,
        })
      : make.always("text", "size.square", label, { changes }),
    make.text("across", make.cells("Front width"), "no front"),
    movesField(make),
    make.get("speed") !== 0 && make.text("speed", make.cells("Speed"), ""),
    wallsField(make),
  ];
}

export function floodFields(make: FieldMaker): Fields {
  return [
    make.text("flood.depth", make.cells("Depth of water"), String(FLOOD_DEPTH)),
    make.text("flood.washes", make.cells("Washes away"), ""),
    make.skill("flood.notice", "Noticed with"),
    make.text("flood.initiative", "Its bonus against that", ""),
    make.skill("flood.holdOn.check", "Holding on"),
    make.dc("flood.holdOn.dc", "Holding on"),
    make.skill("flood.getOut.check", "Getting out"),
    make.dc("flood.getOut.dc", "Getting out"),
  ];
}

export function stormFields(make: FieldMaker): Fields {
  const kinds = Object.entries(make.book.weather).map(([id, { name }]) => [id, name] as const);
  const changes = (weather: unknown): Changes => ({
    ring: weather ? { weather, reach: make.get("ring.reach") ?? 6 } : undefined,
  });
  return [
    make.text("mph", "Wrecks as a wind of, mph", "wrecks nothing"),
    make.field("choice", "ring.weather", "Weather around it", { options: [["", "none"], ...kinds], changes }),
    make.has("ring") && make.text("ring.reach", make.cells("As far as"), ""),
    make.field("list", "forms", "Becomes a devil over", { options: FORMS.map((one) => [one, one]) }),
  ];
}
