import type { JSX } from "preact";
import type { Rows } from "../../narrate/forecast-tables.ts";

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
              <td key={headings[i]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
