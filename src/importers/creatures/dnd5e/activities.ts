import { dig, listAt, textAt } from "../../json.ts";
import { systemOf } from "../foundry-actor.ts";
import { type Change, Fields, parsed } from "./effects.ts";
import type { Item } from "./sheet.ts";

/** One thing that an item does. */
export interface Activity {
  readonly id: string | undefined;
  readonly type: string;
  readonly item: Item;
  readonly fields: Fields;
  /** It was made from an item of before version 4, whose formulas spell out every modifier. */
  readonly isLegacy: boolean;
}

const ROLLS_DAMAGE = ["attack", "damage", "save"];

/** An enchantment adds damage to each of its item's activities, as a part or as an older `[[formula, type]]`. */
function asPart(change: Change): Change {
  const part = parsed(change.value);
  const older = { custom: { enabled: true, formula: dig(part, "0.0") }, types: [dig(part, "0.1")] };
  return { ...change, value: [Array.isArray(part) ? older : part] };
}

export function activitiesOf(item: Item): Activity[] {
  const system = systemOf(item.document);
  const own = Object.entries(dig(system, "activities") ?? {});
  const isLegacy = own.length === 0;
  return (isLegacy ? Object.entries(legacyActivities(item)) : own).map(([id, data]) => {
    const type = textAt(data, "type") ?? "";
    const changes = item.changes.flatMap((change) => {
      if (change.key === "damage.parts" && !isLegacy) return ROLLS_DAMAGE.includes(type) ? [asPart(change)] : [];
      const prefix = [`activities[${type}].`, `activities.${id}.`].find((one) => change.key.startsWith(one));
      return prefix ? [{ ...change, key: change.key.slice(prefix.length) }] : [];
    });
    return { id, type, item, fields: new Fields(data, changes), isLegacy };
  });
}

/** Its `range`, `target`, `activation` or `duration`. A spell's or a weapon's own hold unless the activity overrides them. */
export function partOf({ fields, item, isLegacy }: Activity, key: string): Fields {
  const isItems =
    !isLegacy &&
    !fields.flag(`${key}.override`) &&
    (item.type === "spell" || (item.type === "weapon" && key === "range"));
  return new Fields((isItems ? item.fields.get(key) : undefined) ?? fields.get(key));
}

/** As the system's own migration has them. */
function legacyActivities({ fields, type, document }: Item): Record<string, object> {
  const action =
    fields.text("actionType") ?? (type === "weapon" && fields.get("damage.base", "damage.parts.0") ? "mwak" : "");
  const system = systemOf(document);
  const scaling = {
    mode: fields.text("scaling.mode") === "none" ? "" : "whole",
    legacy: fields.get("scaling.formula"),
  };
  const part = (formula: unknown, type: unknown, first = false): object => ({
    custom: { enabled: true, formula },
    types: [type],
    scaling: first && fields.get("scaling.mode") ? scaling : {},
  });
  const parts = listAt(system, "damage.parts").map((one, i) => part(dig(one, "0"), dig(one, "1"), i === 0));
  const shape = fields.text("target.type");
  const common = {
    activation: fields.get("activation") ?? { type: "action" },
    duration: fields.get("duration"),
    range: fields.get("range"),
    target: {
      template: {
        type: shape,
        size: fields.get("target.value"),
        width: fields.get("target.width"),
        units: fields.get("target.units"),
      },
      affects: { type: shape, count: shape === "creature" ? fields.get("target.value") : undefined },
    },
    consumption: { targets: [{ type: "itemUses" }] },
  };
  const calculation = fields.text("save.scaling") ?? (fields.get("save.dc") ? "flat" : "spell");
  const save = {
    ...common,
    type: "save",
    save: {
      ability: fields.get("save.ability"),
      dc: {
        calculation: calculation === "flat" ? "" : calculation.replace(/^spell$/, "spellcasting"),
        formula: fields.get("save.dc"),
      },
    },
  };
  const onSave = type === "spell" && fields.stored("level") === 0 ? "none" : "half";
  if (action === "heal") return { own: { ...common, type: "heal", healing: parts[0] } };
  if (!/^[mr][ws]ak$/.test(action))
    return fields.get("save.ability")
      ? { own: { ...save, damage: { parts, onSave } } }
      : { own: { ...common, type: "utility", activation: fields.get("activation") } };
  const attack = {
    ability: fields.get("ability"),
    bonus: fields.get("attack.bonus", "attackBonus"),
    flat: fields.get("attack.flat"),
    critical: fields.get("critical"),
    type: { value: action[0] === "m" ? "melee" : "ranged", classification: action[1] === "w" ? "weapon" : "spell" },
  };
  return { own: { ...common, type: "attack", attack, damage: { parts } } };
}
