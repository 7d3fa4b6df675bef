// How each type of value is written in a text field, and read back.

import type { Property } from "../../generated/kinds";
import type { Point } from "../../model/geometry/matrix";
import { calculate } from "../../ui/arithmetic";
import { readNumbers, writeNumber } from "../../ui/numbers";

export interface Spelling {
  write(value: never): string;
  /** Undefined if the text is no value of the property. */
  read(text: string, property: Property): unknown;
  /** What the text must be, where some text is not. */
  wanted?(property: Property): string;
  readonly lines?: number;
}

const rowsOf = (text: string) => text.split("\n").flatMap((row) => row.trim() || []);

function readWithin(text: string, { minimum, maximum, type }: Property): number | undefined {
  const number = calculate(text);
  if (number === undefined || (type === "integer" && !Number.isInteger(number))) return undefined;
  return number >= (minimum ?? -Infinity) && number <= (maximum ?? Infinity) ? number : undefined;
}

function numberWithin({ minimum, maximum, type }: Property): string {
  const number = type === "integer" ? "a whole number" : "a number";
  if (minimum === null) return number;
  return maximum === null ? `${number} of at least ${minimum}` : `${number} from ${minimum} to ${maximum}`;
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

function writePoints(points: Point[]): string {
  return points.map((point) => point.map(writeNumber).join("  ")).join("\n");
}

function readSteps(text: string): number[][] | undefined {
  const steps = readPoints(text);
  return steps?.flat().every((number) => Number.isInteger(number) && number >= 0) ? steps : undefined;
}

export const SPELLINGS = {
  number: { write: writeNumber, read: readWithin, wanted: numberWithin },
  integer: { write: writeNumber, read: readWithin, wanted: numberWithin },
  name: { write: String, read: (text) => text.trim() || undefined, wanted: () => "a name" },
  text: { write: String, read: (text) => text, lines: 3 },
  color: { write: (color: string | null) => color ?? "", read: readColor, wanted: () => "a colour such as #ff8800" },
  numbers: {
    write: (numbers: number[]) => numbers.map(writeNumber).join("; "),
    read: readNumbers,
    wanted: () => "numbers, with a semicolon between them",
  },
  points: {
    write: writePoints,
    read: readPoints,
    wanted: () => "two numbers on each line",
    lines: 4,
  },
  animation: {
    write: writePoints,
    read: readSteps,
    wanted: () => "a tile and its milliseconds on each line",
    lines: 4,
  },
} satisfies Record<string, Spelling>;
