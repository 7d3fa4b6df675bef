// Rounding that gives the same answer in Python and in the browser.

const PLACES = 1e6;

/** Round to millionths, so that sums which differ by float noise compare as equal. */
export function quantise(value: number): number {
  const scaled = value * PLACES;
  return Number.isFinite(scaled) ? Math.floor(scaled + 0.5) / PLACES : value;
}

/** Turn 49.99999999999999 into 50, and leave a number that is really uneven alone. */
export function tidy(value: number): number {
  const rounded = quantise(value);
  return Math.abs(rounded - value) < 1e-10 ? rounded : value;
}

/** The nearest multiple of `step`. Halves round away from zero, where `Math.round` would round them up. */
export function roundToStep(value: number, step: number): number {
  // The margin makes 0.15 a half of 0.1, although the floats divide to 1.4999999999999998.
  const steps = Math.abs(value) / step + 0.5 + 1e-9;
  if (!Number.isFinite(steps)) return value;
  return tidy(withSignOf(Math.floor(steps) * step, value));
}

export function withSignOf(size: number, signed: number): number {
  return signed < 0 || Object.is(signed, -0) ? -size : size;
}
