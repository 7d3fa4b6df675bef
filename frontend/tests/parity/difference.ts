// Finding the first place where an answer differs from Python's.

/** Sines and square roots may differ in their last bits between the two languages. */
export const FLOAT_NOISE = 1e-9;

/** Null if the two are equal as JSON, with numbers allowed to differ by `tolerance`. */
export function difference(actual: unknown, expected: unknown, tolerance: number): string | null {
  if (actual === expected) return null;
  if (typeof actual === "number" && typeof expected === "number" && Math.abs(actual - expected) <= tolerance) {
    return null;
  }
  if (!isNested(actual) || !isNested(expected) || Array.isArray(actual) !== Array.isArray(expected)) {
    return ` is ${JSON.stringify(actual)}, and in Python ${JSON.stringify(expected)}`;
  }
  for (const key of Object.keys(expected)) {
    const found = difference(Object.hasOwn(actual, key) ? actual[key] : undefined, expected[key], tolerance);
    if (found) return `.${key}${found}`;
  }
  const extra = Object.keys(actual).find((key) => actual[key] !== undefined && !Object.hasOwn(expected, key));
  return extra === undefined ? null : `.${extra} is ${JSON.stringify(actual[extra])}, and Python has none`;
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
