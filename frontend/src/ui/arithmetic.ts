// Sums as people type them in a number's field: `+`, `-`, `*`, `/` and brackets.

import { readNumber } from "./numbers";

const TOKENS = /[\d.,]+(?:e[+-]?\d+)?|\S/gi;
/** Brackets are read by recursion. */
const LONGEST = 1000;

/** Undefined if the text is no sum, or has no finite result. */
export function calculate(text: string): number | undefined {
  if (text.length > LONGEST) return undefined;
  const tokens: string[] = text.replaceAll("−", "-").match(TOKENS) ?? [];
  const take = (...signs: string[]) => (signs.includes(tokens[0] ?? "") ? tokens.shift() : undefined);

  const factor = (): number => {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -factor() : factor();
    if (!take("(")) return readNumber(tokens.shift() ?? "") ?? Number.NaN;
    const inner = sum();
    return take(")") ? inner : Number.NaN;
  };
  const product = (): number => {
    let result = factor();
    for (let sign = take("*", "/"); sign; sign = take("*", "/")) {
      result = sign === "*" ? result * factor() : result / factor();
    }
    return result;
  };
  const sum = (): number => {
    let result = product();
    for (let sign = take("+", "-"); sign; sign = take("+", "-")) result += sign === "+" ? product() : -product();
    return result;
  };

  const result = sum();
  if (tokens.length > 0 || !Number.isFinite(result)) return undefined;
  // A plain number keeps all its digits. A result loses the noise of floats.
  return readNumber(text) ?? (Number.isInteger(result) ? result : Number(result.toPrecision(15)));
}
