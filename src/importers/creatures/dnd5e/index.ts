import { dig, listAt, sum, textAt, toNumber } from "../../json.ts";
import { identityOf, systemOf } from "../foundry-actor.ts";
import { speedsIn } from "../sentences/lines.ts";
import { ABILITIES, marked, type Reader, SPEED_KINDS, type Speeds, type Statblock, sizeNamed } from "../statblock.ts";
import { actionsOf } from "./actions.ts";
import { armorClass } from "./armor.ts";
import { inFeet, Sheet } from "./sheet.ts";

/** Each total is worked out as the system's own sheet does it, for its versions from 0.7 to 5. */
export const dnd5eActor: Reader = {
  format: "a Foundry actor for dnd5e",
  matches: (actor) =>
    dig(systemOf(actor), "abilities.dex.value") !== undefined &&
    dig(systemOf(actor), "abilities.dex.proficient", "attributes.movement", "attributes.ac.calc") !== undefined,
  read(actor) {
    const sheet = new Sheet(actor);
    const { fields } = sheet;
    const [hp, ac] = [hitPoints(sheet), armorClass(sheet)];
    const saves = Object.fromEntries(ABILITIES.map((name) => [name, saveOf(sheet, name)]));
    const numbers = { ac, ...saves, medicine: medicine(sheet) };
    const speeds = speedsOf(sheet);
    const actions = actionsOf(sheet);
    const isStated = (value: number | undefined, ...paths: string[]): boolean => value === fields.stored(...paths);
    const sees =
      sheet.total("vision", "attributes.senses.ranges.darkvision") > 0 ||
      /darkvision/i.test(fields.text("traits.senses") ?? "");
    return {
      ...identityOf(actor),
      rules: "dnd5e",
      hp,
      size: sizeNamed(fields.text("traits.size")),
      speeds,
      vision: sees ? "darkvision" : undefined,
      constitution: fields.get("abilities.con.value") ? sheet.score("con") : undefined,
      numbers,
      advantage: ABILITIES.filter((name) => sheet.total(name, `abilities.${name.slice(0, 3)}.save.roll.mode`) > 0),
      ...actions,
      ...resistancesOf(sheet),
      picture: textAt(actor, "prototypeToken.texture.src", "token.img", "img"),
      estimates: marked(
        "derived",
        ...ABILITIES,
        "medicine",
        "attacks",
        !isStated(hp, "attributes.hp.max") && "hp",
        !isStated(ac, "attributes.ac.flat", "attributes.ac.value") && "ac",
      ),
      doubts: [...sheet.doubts, ...actions.doubts],
    };
  },
};

function saveOf(sheet: Sheet, name: string): number {
  const [ability, { fields }] = [name.slice(0, 3), sheet];
  // This only raises the doubt, if an effect on the score cannot be read.
  sheet.value(fields.get(`abilities.${ability}.value`), name);
  const trained = fields.flag("flags.dnd5e.diamondSoul")
    ? 1
    : Math.min(2, sheet.total(name, `abilities.${ability}.proficient`));
  const bonus = sheet.total(name, `abilities.${ability}.bonuses.save`, "bonuses.abilities.save");
  return sheet.modifier(ability) + Math.floor(sheet.proficiency * trained) + bonus;
}

function medicine(sheet: Sheet): number {
  const ability = sheet.fields.text("skills.med.ability") ?? "wis";
  const trained =
    sheet.total("medicine", "skills.med.value") || (sheet.fields.flag("flags.dnd5e.jackOfAllTrades") ? 0.5 : 0);
  const bonuses = [
    "skills.med.bonuses.check",
    `abilities.${ability}.bonuses.check`,
    "bonuses.abilities.check",
    "bonuses.abilities.skill",
  ];
  return sheet.modifier(ability) + Math.floor(sheet.proficiency * trained) + sheet.total("medicine", ...bonuses);
}

/** From the roll, or the word "max" or "avg", that each class keeps for each of its levels. A monster's add to its own. */
function hitPoints(sheet: Sheet): number | undefined {
  const { fields, isCharacter } = sheet;
  const gains = sheet.ofType("class").flatMap(({ fields, document }) => {
    const die = toNumber(fields.text("hd.denomination", "hitDice")?.slice(1)) ?? 8;
    const step = listAt(systemOf(document), "advancement").find((one) => dig(one, "type") === "HitPoints");
    const rolls = listAt(step, "value").map((gain) =>
      gain === "max" ? die : gain === "avg" ? die / 2 + 1 : (toNumber(gain) ?? 0),
    );
    return rolls.map((roll) => Math.max(1, roll + sheet.modifier("con")));
  });
  const [stated, now] = [sheet.total("hp", "attributes.hp.max"), fields.stored("attributes.hp.value")];
  const isOverridden = isCharacter && !!fields.stored("attributes.hp.max");
  const bonus = (key: string): number => (isCharacter ? sheet.total("hp", `attributes.hp.bonuses.${key}`) : 0);
  const own = isOverridden ? stated : stated + sum(gains) + sheet.level * bonus("level") + bonus("overall");
  const hp = Math.floor(own + sheet.total("hp", "attributes.hp.tempmax"));
  const doubt = (why: string): number => sheet.doubts.push({ key: "hp", why });
  if (!isCharacter && fields.get("details.type") && fields.get("details.cr") === undefined)
    doubt("it has no challenge rating, so a summoner may add to these, and to its armour class and attacks");
  if (!stated && gains.length === 0) {
    doubt("the file has no maximum, so these are the hit points that it has now");
    return now;
  }
  if (isCharacter && !isOverridden && gains.length !== sheet.level)
    doubt(`the file has hit points for ${gains.length} of its ${sheet.level} levels`);
  else if (now !== undefined && now > hp)
    doubt(`its maximum works out at ${hp}, but the file says that it has ${now} now`);
  return hp;
}

function speedsOf(sheet: Sheet): Speeds {
  const { fields } = sheet;
  const given = SPEED_KINDS.filter((way) => fields.get(`attributes.movement.${way}`) !== undefined);
  // Before version 1.1 it was a line of text.
  if (given.length === 0)
    return speedsIn(
      ["value", "special"]
        .map((key) => fields.text(`attributes.speed.${key}`) ?? fields.stored(`attributes.speed.${key}`))
        .join(", "),
    );
  const bonus = sheet.total("speed", "attributes.movement.bonus");
  return Object.fromEntries(
    given.map((way) => {
      const speed = sheet.total("speed", `attributes.movement.${way}`);
      return [way, inFeet(speed && Math.max(0, speed + bonus), fields.text("attributes.movement.units"))];
    }),
  );
}

function resistancesOf({ fields }: Sheet): Pick<Statblock, "resist" | "vulnerable" | "immune" | "yieldsToMagic"> {
  const listed = (key: string): string[] => fields.words(`traits.${key}.value`);
  // Before version 2.1, "physical" stood for the three types when they are not magical.
  const isPhysical = (key: string): boolean => listed(key).includes("physical");
  const types = (key: string): string[] =>
    listed(key).flatMap((type) => (type === "physical" ? ["bludgeoning", "piercing", "slashing"] : type.toLowerCase()));
  const byType = (key: string): Record<string, true> => Object.fromEntries(types(key).map((type) => [type, true]));
  const yields = (key: string): boolean =>
    isPhysical(key) ||
    (fields.words(`traits.${key}.bypasses`).length > 0 && types(key).some((type) => /^(?:blud|pier|slas)/.test(type)));
  return {
    resist: byType("dr"),
    vulnerable: byType("dv"),
    immune: [...types("di"), ...listed("ci")],
    yieldsToMagic: yields("dr") || yields("di"),
  };
}
