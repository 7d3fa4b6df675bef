// Which of a result's figures are plotted together.

import type * as wire from "../../generated/wire";
import { figure, whole } from "./wording";

export interface Reading {
  readonly value: number;
  /** The lowest and the highest. */
  readonly range?: readonly [number, number];
}

export interface Chart {
  readonly title: string;
  readonly axis: string;
  readonly unit: string;
  write(value: number): string;
  /** Rising. The lists below have an entry for each, which is undefined where nothing was measured. */
  readonly nodes: readonly number[];
  readonly onScreen: readonly (number | undefined)[] | undefined;
  readonly lines: readonly { readonly name: string; readonly readings: readonly (Reading | undefined)[] }[];
}

type Measure = Pick<Chart, "axis" | "unit" | "write"> & { read(point: wire.Point): Reading | undefined };

const TIME: Measure = {
  axis: "milliseconds",
  unit: "Milliseconds: the median, with the lowest and the highest",
  write: figure,
  read: (point) => ({ value: point.median_ms, range: [point.low_ms, point.high_ms] }),
};
const COMPARISONS: Measure = {
  axis: "comparisons",
  unit: "Comparisons in one sort",
  write: whole,
  read: ({ comparisons }) => (typeof comparisons === "number" ? { value: comparisons } : undefined),
};

export function chartsOf({ benchmark, series }: wire.Result): Chart[] {
  const frames = series.filter(({ name }) => name.startsWith("frame"));
  const steps = series.filter((one) => !frames.includes(one));
  const charts =
    benchmark === "sort"
      ? [chart("Sort time", TIME, series), chart("Comparisons", COMPARISONS, series)]
      : [chart("Frame time", TIME, frames), chart("Culling and sorting alone", TIME, steps)];
  return charts.filter(({ nodes }) => nodes.length > 0);
}

function chart(title: string, { read, ...measure }: Measure, series: readonly wire.Series[]): Chart {
  const all = series.flatMap(({ points }) => points).filter(read);
  const nodes = [...new Set(all.map((point) => point.nodes))].sort((a, b) => a - b);
  const at = (points: readonly wire.Point[]) => nodes.map((count) => points.find((point) => point.nodes === count));
  const counted = all.filter(({ on_screen }) => typeof on_screen === "number");
  return {
    title,
    ...measure,
    nodes,
    onScreen: counted.length > 0 ? at(counted).map((point) => point?.on_screen ?? undefined) : undefined,
    lines: series.map(({ name, points }) => ({ name, readings: at(points).map((point) => point && read(point)) })),
  };
}
