import { rulesetOf } from "../../../../rules/index.ts";
import type { CreatureKind } from "../../../../rules/ruleset.ts";
import { valueAt } from "../../../../scenario/keys.ts";
import { fold, lookUp } from "../../../../scenario/names.ts";
import { atLevel } from "../../../../scenario/resolve/creatures.ts";
import type { Scenario } from "../../../../scenario/scenario.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { entriesAt, houseKinds } from "../../changes/entries.ts";
import type { Books } from "./numbers.ts";

// In a game without levels, `kind: fighter, level: 9` is the kind `level-9-fighter`, which is brought along.

const LEVELLED = /^level-(\d+)-(.+)$/;

/** Returns the scenario with those kinds among its own. `wereBrought` are the kinds that an earlier switch brought. */
export function carryLevels(
  file: Editable,
  scenario: Scenario,
  { from, to }: Books,
  wereBrought: ReadonlySet<string>,
): Scenario {
  const [had, has] = [from, to].map(({ id }) => rulesetOf(id).readyParty !== undefined);
  if (had === has) return scenario;
  if (had) writeDefaults(file, scenario);
  const kinds: Record<string, CreatureKind> = { ...scenario.book.creatures };
  const users = [
    ...entriesAt(file, ["creatures"]).map((one, i) => ({
      ...one,
      key: "kind",
      name: "",
      id: scenario.creatures[i].id,
    })),
    ...houseKinds(file, "creatures").map((one) => ({ ...one, key: "extends", name: String(one.path.at(-1)), id: "" })),
  ];
  for (const { path, entry, key, name, id } of users) {
    const kind = lookUp(String(valueAt(entry, key) ?? name), Object.keys(kinds)) ?? "";
    if (has) {
      const [, level, role] = (wereBrought.has(kind) && LEVELLED.exec(kind)) || [];
      if (!role) continue;
      file.set([...path, key], fold(role) === fold(name) ? undefined : role);
      file.set([...path, "level"], level);
    } else if (kind && valueAt(entry, "level")) {
      const level = Number(valueAt(entry, "level"));
      kinds[`level-${level}-${kind}`] = atLevel(kinds[kind], level, from.id);
      // An id that is not written is made from the kind.
      if (id && !valueAt(entry, "id") && !valueAt(entry, "name")) file.set([...path, "id"], id);
      file.set([...path, key], `level-${level}-${kind}`);
      file.set([...path, "level"], undefined);
    }
  }
  return { ...scenario, book: { ...scenario.book, creatures: kinds } };
}

/** The ready party skirmishes and is on the players' side without being told, which no other kind does. */
function writeDefaults(file: Editable, { creatures, party }: Scenario): void {
  const hasTeams = creatures.some(({ team, neutral }) => team !== undefined && !neutral);
  const lacksTeam = hasTeams && party === undefined && creatures.some(({ level, team }) => level && team === undefined);
  for (const [i, { level, tactic, team, neutral }] of creatures.entries()) {
    const write = (key: string, value: string | undefined): void => {
      if (!file.get(["creatures", i, key])) file.set(["creatures", i, key], value);
    };
    if (level) write("tactic", tactic);
    if (lacksTeam && !neutral) write("team", "party");
    else if (level) write("team", team);
  }
}
