import type { JSX } from "preact";
import type { Rows } from "../../narrate/forecast/tables.ts";

/** An interval in brackets goes under its figure, so that the table fits a phone. */
function Figure({ text }: { text: string }): JSX.Element {
  const [, figure, interval] = /^(\S+) \((.+ to .+)\)$/.exec(text) ?? [text, text];
  return (
    <>
      {figure} {interval && <small>{interval.replace(" to ", "–")}</small>}
    </>
  );
}

export function Table({ label, cells: [headings, ...rows] }: { label: string; cells: Rows }): JSX.Element {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {row.map((cell, i) => (
              <td key={headings[i]}>
                <Figure text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
