import type { JSX } from "preact";
import { partyOnMap } from "../../forecast/map-party.ts";
import { iconFor } from "../../view/tokens/look.ts";
import { encounter } from "../current.ts";
import { HiddenTick } from "../edit/tools/hide-tool.tsx";
import { PictureField } from "../import/picture-field.tsx";

/** How a piece of the open encounter is shown: whether the players see it, and a creature's picture. */
export function TokenFields({ id }: { id: string }): JSX.Element {
  const scenario = encounter().scenario.value;
  const sheet = scenario.creatures.find((one) => one.id === id);
  const icon = sheet && !sheet.picture && iconFor(sheet, partyOnMap(scenario).includes(sheet));
  return (
    <div class="token-fields">
      <HiddenTick id={id} />
      {sheet && <PictureField ids={[id]} picture={sheet.picture} />}
      {icon && <small>Icon by {icon.author}, game-icons.net, CC BY 3.0</small>}
    </div>
  );
}
