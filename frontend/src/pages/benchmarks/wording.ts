// Runs and their figures, as people read them.

import type * as wire from "../../generated/wire";

export type Spread = NonNullable<wire.Plan["spread"]>;

export const BENCHMARKS: Record<wire.Plan["benchmark"], string> = { cull: "Culling", sort: "Sorting" };
export const SPREADS: Record<Spread, string> = {
  even: "Evenly spread nodes",
  clustered: "Clustered nodes",
  mixed: "Clustered nodes of mixed sizes",
};

const FIGURE = new Intl.NumberFormat("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const SHARE = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

export const figure = (value: number) => FIGURE.format(value);
export const short = (value: number) => SHORT.format(value);
export const percent = (share: number) => SHARE.format(share);
export const whole = (count: number) => count.toLocaleString("en");

export function titleOf({ plan, scene_name }: wire.BenchmarkSummary): string {
  return `${BENCHMARKS[plan.benchmark]}: ${scene_name ?? SPREADS[plan.spread ?? "even"].toLowerCase()}`;
}

export function stateOf({ status, progress }: wire.BenchmarkSummary): string {
  const running = `${Math.floor(progress * 100)}%`;
  return { queued: "Waiting", running, done: "Done", failed: "Failed", cancelled: "Cancelled" }[status];
}

const MOST_SIZES = 8;
const FACTORS: Record<string, number> = { "": 1, k: 1e3, m: 1e6 };

/** From such as "5k, 20,000 1M". A comma with just three digits after it groups thousands. */
export function sizesIn(text: string): number[] {
  const words = text.replace(/(?<=(?<!\d)\d{1,3}),(?=\d{3}(?![\dkm]))/gi, "_").split(/[\s,;]+/);
  const sizes = words.filter(Boolean).map((word) => {
    const [, digits, factor = ""] =
      /^(\d+|\d+\.\d+(?=[km]))([km]?)$/.exec(word.replaceAll("_", "").toLowerCase()) ?? [];
    const size = Math.round(Number(digits) * (FACTORS[factor] as number));
    if (!(size >= 1 && Number.isSafeInteger(size))) {
      throw new Error(`“${word.replaceAll("_", ",")}” is not a number of nodes. Write such as 5000 or 20k.`);
    }
    return size;
  });
  if (sizes.length > MOST_SIZES) throw new Error(`A run can have up to ${MOST_SIZES} sizes, not ${sizes.length}.`);
  return sizes;
}
