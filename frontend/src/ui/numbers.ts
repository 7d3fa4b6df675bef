// Numbers as people type and read them.

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** A comma is a decimal point. Undefined if the text is no finite number. */
export function readNumber(text: string): number | undefined {
  const plain = text.trim().replace(",", ".").replace("−", "-");
  return NUMBER.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** Apart by spaces or semicolons. A comma parts them only before a space, since it is also a decimal point. */
export function readNumbers(text: string): number[] | undefined {
  const numbers = text
    .split(/,?\s+|;/)
    .filter(Boolean)
    .map(readNumber);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

/** Without the noise that sums of fractions gather. */
export function writeNumber(number: number): string {
  return String(Number(number.toFixed(6)));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** In steps of 1,024, as the server's limits are. */
export function writeBytes(bytes: number): string {
  const units = ["KB", "MB", "GB", "TB"];
  const step = Math.min(units.length, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return step === 0 ? counted(bytes, "byte") : `${Number((bytes / 1024 ** step).toFixed(1))} ${units[step - 1]}`;
}
