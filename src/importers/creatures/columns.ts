/** What each column of a party's table may be headed, the best heading first. */
const HEADINGS = {
  name: "charactername character charname pcname name pc hero creature monster npc combatant unit who player playername",
  hp: "maxhp hpmax maximumhp maxhitpoints hitpointsmax hitpointmaximum maximumhitpoints maxhealth totalhp hp hitpoints hitpts hps health life currenthp hpcurrent",
  size: "size sizecategory",
  speed: "speed walkspeed walkingspeed landspeed basespeed movement move movespeed spd",
  flySpeed: "flyspeed flyingspeed",
  flying: "flying flies airborne",
  team: "team side faction",
  pronoun: "pronoun pronouns preferredpronouns",
  count: "count quantity qty howmany",
  initiative: "initiative init initiativebonus initbonus initmod",
  vision: "vision senses",
  attack: "attack attackbonus tohit atk",
  damage: "damage dmg",
  ac: "ac armorclass armourclass armor armour",
  physical: "physical physicaldefense physicaldefence pd",
  bodily: "bodily bodilydefense bodilydefence",
  avoid: "avoid",
  balance: "balance",
  reflex: "reflex reflexsave ref refsave",
  fortitude: "fortitude fortitudesave fort fortsave",
  will: "will willsave",
  medicine: "medicine",
  heal: "healskill heal",
  athletics: "athletics",
  acrobatics: "acrobatics",
  perception: "perception perc",
  fly: "flyskill fly",
  strength: "strsave strengthsave strsavingthrow strengthsavingthrow strmod strengthmod strengthmodifier",
  dexterity: "dexsave dexteritysave dexsavingthrow dexteritysavingthrow dexmod dexteritymod dexteritymodifier",
  constitution:
    "consave constitutionsave consavingthrow constitutionsavingthrow conmod constitutionmod constitutionmodifier",
  intelligence:
    "intsave intelligencesave intsavingthrow intelligencesavingthrow intmod intelligencemod intelligencemodifier",
  wisdom: "wissave wisdomsave wissavingthrow wisdomsavingthrow wismod wisdommod wisdommodifier",
  charisma: "chasave charismasave chasavingthrow charismasavingthrow chamod charismamod charismamodifier",
  // These may hold scores or modifiers.
  str: "str strength",
  dex: "dex dexterity",
  con: "con constitution",
  int: "int intelligence",
  wis: "wis wisdom",
  cha: "cha charisma",
} as const;

export type Column = keyof typeof HEADINGS;

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([column, headings]) =>
    headings.split(" ").map((heading, rank) => [heading, { column: column as Column, rank }] as const),
  ),
);

function meaningOf(heading: string): { column: Column; rank: number } | undefined {
  const letters = (text: string): string =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, "");
  // "HP (max)" says more than "HP", but "Speed (ft)" no more than "Speed".
  return heading.length > 60
    ? undefined
    : (KNOWN.get(letters(heading)) ?? KNOWN.get(letters(heading.split(/[([]/)[0])));
}

/** Where each column is, if these cells are headings. */
export function columnsOf(headings: readonly string[]): Map<Column, number> {
  const meant = headings.flatMap((heading, index) => {
    const meaning = meaningOf(heading);
    return meaning ? [{ ...meaning, index }] : [];
  });
  // The best heading comes last, and so is the one that stays.
  meant.sort((a, b) => b.rank - a.rank || b.index - a.index);
  return new Map(meant.map(({ column, index }) => [column, index]));
}
