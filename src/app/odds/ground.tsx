import type { JSX } from "preact";
import { intervalWords, percent } from "../../narrate/figures.ts";
import { buildingRows, type Loss, objectRows, rowName, toppledWords } from "../../narrate/odds/ground.ts";
import type { Chances } from "../../odds/results.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { count } from "../../scenario/words.ts";
import { currentOdds } from "./current.ts";
import { Example, TableHead } from "./parts.tsx";

/** With more rows than this, the tables start folded away. */
const MOST_OPEN = 8;

function LossCell({ loss }: { loss: Loss }): JSX.Element {
  return (
    <td>
      {typeof loss === "string" ? (
        <span>{loss === "none" ? "no roof" : loss}</span>
      ) : (
        <Example
          seed={loss.example}
          title={`95% interval: ${intervalWords(loss)}`}
          onWatch={(seed) => currentOdds().watchShown(seed)}
        >
          {percent(loss.p)}
        </Example>
      )}
    </td>
  );
}

/** What becomes of the map's buildings and objects, if it has any. */
export function GroundTables({ scenario, chances }: { scenario: Scenario; chances: Chances }): JSX.Element {
  const [buildings, objects] = [buildingRows(scenario, chances), objectRows(scenario, chances)];
  const tables = (
    <>
      {buildings.length > 0 && (
        <table>
          <TableHead names={["Building", "Loses roof", "Loses walls"]} />
          <tbody>
            {buildings.map((row) => (
              <tr key={row.id}>
                <th scope="row">{rowName(row)}</th>
                <LossCell loss={row.roof} />
                <LossCell loss={row.walls} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {objects.length > 0 && (
        <table>
          <TableHead names={["Object", "Toppled"]} />
          <tbody>
            {objects.map((row) => (
              <tr key={row.id}>
                <th scope="row">{rowName(row)}</th>
                {"toppled" in row ? (
                  <LossCell loss={row.toppled} />
                ) : (
                  <td>
                    <span>{toppledWords(row)}</span>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
  if (buildings.length + objects.length <= MOST_OPEN) return tables;
  const counted = [
    buildings.length > 0 && count(buildings.length, "building"),
    objects.length > 0 && count(chances.objects.length, "object"),
  ];
  return (
    <details class="ground-odds">
      <summary>{counted.filter(Boolean).join(" and ")}</summary>
      {tables}
    </details>
  );
}
