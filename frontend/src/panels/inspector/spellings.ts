// How each type of value is written in a text field, and read back.

import type { Property } from "../../generated/kinds";
import type { Point } from "../../model/geometry/matrix";
import { readNumber, readNumbers, writeNumber } from "../../ui/numbers";

export interface Spelling {
  write(value: never): string;
  /** Undefined if the text is no value of the property. */
  read(text: string, property: Property): unknown;
  readonly lines?: number;
}

const rowsOf = (text: string) => text.split("\n").flatMap((row) => row.trim() || []);

/** A number past the property's range is taken as the end of that range. */
function readWithin(text: string, { minimum, maximum, type }: Property): number | undefined {
  const number = readNumber(text);
  if (number === undefined) return undefined;
  return Math.min(
    maximum ?? Infinity,
    Math.max(minimum ?? -Infinity, type === "integer" ? Math.round(number) : number),
  );
}

function readColor(text: string, property: Property): string | null | undefined {
  const digits = text.trim().replace(/^#/, "");
  if (digits === "" && property.default === null) return null;
  return /^([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(digits) ? `#${digits}` : undefined;
}

function readPoints(text: string): number[][] | undefined {
  const points = rowsOf(text).map(readNumbers);
  return points.every((point) => point?.length === 2) ? (points as number[][]) : undefined;
}

export const SPELLINGS = {
  number: { write: writeNumber, read: readWithin },
  integer: { write: writeNumber, read: readWithin },
  name: { write: String, read: (text) => text.trim() || undefined },
  text: { write: String, read: (text) => text, lines: 3 },
  color: { write: (color: string | null) => color ?? "", read: readColor },
  numbers: { write: (numbers: number[]) => numbers.map(writeNumber).join("; "), read: readNumbers },
  names: { write: (names: string[]) => names.join("\n"), read: rowsOf, lines: 3 },
  points: {
    write: (points: Point[]) => points.map((point) => point.map(writeNumber).join("  ")).join("\n"),
    read: readPoints,
    lines: 4,
  },
} satisfies Record<string, Spelling>;
