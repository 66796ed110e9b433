import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { GAMES } from "../../../rules/game-names.ts";
import { rulesetOf } from "../../../rules/index.ts";
import { messageOf } from "../../../scenario/problems.ts";
import { GROUNDS } from "../../../scenario/scenario.ts";
import { FORMAT_VERSION } from "../../../scenario/schema/fields.ts";
import { Editable } from "../../../scenario/text/editable.ts";
import { Choice, ErrorMessage, Form, TextField } from "../../controls/controls.tsx";
import { Dialog } from "../../controls/dialog.tsx";
import { scenarioOf } from "../../encounter/source.ts";
import { editPage, tab } from "../../mode.ts";
import { openSource } from "../../opening.ts";
import { setGrid } from "../switch/grid/change-grid.ts";
import { tool } from "../tools/tool-state.ts";
import { GRIDS } from "./scene-form.tsx";

export function NewMap({ onClose }: { onClose(): void }): JSX.Element {
  const [name, width, height] = [useSignal("New encounter"), useSignal("30"), useSignal("20")];
  const [rules, grid, ground, problem] = [
    useSignal("square-d20"),
    useSignal("square"),
    useSignal("grass"),
    useSignal(""),
  ];
  const setter = (held: Signal<string>) => (value: string) => {
    held.value = value;
  };
  const create = (): void => {
    const file = new Editable(`version: ${FORMAT_VERSION}\n`);
    for (const [key, value] of Object.entries({ name, rules })) file.set([key], value.value);
    file.set(["rounds"], 6);
    for (const [key, value] of Object.entries({ width, height, ground })) file.set(["map", key], value.value);
    setGrid(file, grid.value);
    const source = { file: "encounter.yaml", text: file.toString() };
    try {
      scenarioOf(source);
    } catch (error) {
      problem.value = messageOf(error).replace(/^.*?map\./gm, "");
      return;
    }
    void openSource(source).then(() => {
      [tab.value, editPage.value, tool.value] = ["Edit", "Map", "creature"];
    });
    onClose();
  };
  return (
    <Dialog title="A new map" onClose={onClose}>
      <Form action="Create" onAsk={create}>
        <TextField label="Name" value={name} />
        <Choice
          label="Ruleset"
          value={rules.value}
          options={GAMES}
          onPick={(id) => {
            [rules.value, grid.value] = [id, rulesetOf(id).grid === "hex" ? "odd-r" : "square"];
          }}
        />
        <p class="note">It follows {rulesetOf(rules.value).game}.</p>
        <Choice label="Grid" value={grid.value} options={GRIDS} onPick={setter(grid)} />
        <TextField label="Width" value={width} />
        <TextField label="Height" value={height} />
        <Choice
          label="Ground"
          value={ground.value}
          options={GROUNDS.map((one) => [one, one])}
          onPick={setter(ground)}
        />
        <ErrorMessage message={problem.value} />
      </Form>
    </Dialog>
  );
}
