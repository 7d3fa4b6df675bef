// A run's figures, each kind as a plot and as a table.

import { useMemo } from "react";
import type * as wire from "../../generated/wire";
import { type Chart, chartsOf } from "./charts";
import { Plot } from "./Plot";
import { figure, whole } from "./wording";

export function Results({ result }: { result: wire.Result }) {
  const charts = useMemo(() => chartsOf(result), [result]);
  return charts.map((chart) => (
    <div key={chart.title} className="stack chart">
      <h3>{chart.title}</h3>
      <Plot chart={chart} />
      <Figures chart={chart} />
    </div>
  ));
}

function Figures({ chart: { title, unit, write, nodes, onScreen, lines } }: { chart: Chart }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: in a narrow window it scrolls, which keys must be able to do
    <section className="figures" tabIndex={0} aria-label={`${title}, as figures`}>
      <table>
        <caption className="muted">{unit}</caption>
        <thead>
          <tr>
            <th scope="col">nodes</th>
            {onScreen && <th scope="col">on screen</th>}
            {lines.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {nodes.map((count, row) => (
            <tr key={count}>
              <th scope="row">{whole(count)}</th>
              {onScreen && <td>{onScreen[row]?.toLocaleString("en") ?? "–"}</td>}
              {lines.map(({ name, readings }) => {
                const reading = readings[row];
                return (
                  <td key={name}>
                    {reading ? write(reading.value) : "–"}
                    {reading?.range && <small className="muted">{reading.range.map(figure).join("–")}</small>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
