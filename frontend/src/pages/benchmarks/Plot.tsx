// A chart's lines against the number of nodes, on logarithmic axes.

import "uplot/dist/uPlot.min.css";
import { useEffect, useRef } from "react";
import uPlot from "uplot";
import type { Chart } from "./charts";
import { short, whole } from "./wording";

const HEIGHT = 240;
/** Dashes tell the lines apart where colours do not. */
const STROKES = [
  { color: "--accent", dash: [] },
  { color: "--warning", dash: [8, 4] },
  { color: "--good", dash: [2, 4] },
];

export function Plot({ chart }: { chart: Chart }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = host.current as HTMLDivElement;
    // A logarithmic axis has no place for 0.
    const values = chart.lines.map(({ readings }) => readings.map((reading) => reading?.value || null));
    const plot = new uPlot(optionsOf(chart, element), [[...chart.nodes], ...values], element);
    const observer = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [chart]);
  const label = `${chart.title} against the number of nodes. The table below has the figures.`;
  return <div ref={host} className="plot" role="img" aria-label={label} />;
}

function optionsOf({ axis, write, lines }: Chart, element: HTMLElement): uPlot.Options {
  const style = getComputedStyle(element);
  const token = (name: string) => style.getPropertyValue(name).trim();
  const font = `${token("--small")} ${token("--font")}`;
  const axisOf = (label: string): uPlot.Axis => ({
    label,
    font,
    labelFont: font,
    labelSize: 16,
    stroke: token("--muted"),
    grid: { stroke: token("--axis"), width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map((split) => (split === null ? "" : short(split))),
  });
  const reading = (written: (value: number) => string) => (_: uPlot, value: number | null) =>
    value === null ? "" : written(value);
  return {
    width: element.clientWidth,
    height: HEIGHT,
    scales: { x: { time: false, distr: 3, range: (_, least, most) => [least / 1.25, most * 1.25] }, y: { distr: 3 } },
    axes: [{ ...axisOf("nodes"), size: 24 }, axisOf(axis)],
    cursor: { y: false, drag: { x: false } },
    series: [
      { label: "nodes", value: reading(whole) },
      ...lines.map(({ name }, index): uPlot.Series => {
        const { color, dash } = STROKES[index % STROKES.length] as (typeof STROKES)[number];
        const stroke = token(color);
        const points = { show: true, size: 6, fill: stroke };
        return { label: name, stroke, width: 2, dash, points, spanGaps: true, value: reading(write) };
      }),
    ],
  };
}
