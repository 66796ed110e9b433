import { expect, test } from "vitest";
import { accountLines, accountUnder } from "../../src/importers/account.ts";
import { loadScenario } from "../../src/index.ts";
import { imported } from "../support/imports.ts";

test.each([
  ["she/her", "she"],
  ["He", "he"],
  ["Her", "she"],
  ["(he / him)", "he"],
  ["They/Them", "they"],
  ["she/they", "she"],
  ["it/its", "it"],
  ["", "they"],
])("a pronoun typed as '%s' is %s", (typed, pronoun) => {
  const { scenario, accounts } = imported({ "party.csv": `Name,Pronouns,HP\nMira,${typed},44` });
  expect([scenario.creatures[0].pronoun, accounts[0].leftOut]).toEqual([pronoun, []]);
});

test("a pronoun that the log cannot say is reported, and the creature still comes in", () => {
  const { scenario, accounts } = imported({ "party.csv": "Name,Pronoun,HP\nMira,hen,44" });
  expect(scenario.creatures).toMatchObject([{ pronoun: "they", hp: 44 }]);
  expect(accounts[0].leftOut).toEqual([expect.stringContaining(`Mira's pronoun "hen"`)]);
});

test("after a switch to the party's own game, the report is that of an import into that game", () => {
  const party = { "party.csv": "Name,HP,AC,Str,Dex\nAnn,30,19,16,12" };
  const accountIn = (rules) =>
    imported(party, { into: loadScenario(`rules: ${rules}\nmap: {width: 9, height: 9}`) }).accounts[0];
  const carried = accountIn("square-d20");
  expect(accountLines(accountUnder("square-d20", carried)).join()).toContain("the scenario's ruleset is");
  expect(accountLines(accountUnder("dnd5e", carried))).toEqual(accountLines(accountIn("dnd5e")));
});
