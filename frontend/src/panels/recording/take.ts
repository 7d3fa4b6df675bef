// What a person chooses for a recording, and the request that follows from it.

import type * as wire from "../../generated/wire";

export type Format = wire.RecordingResult["format"];

/** Numbers are as they were typed. */
export interface Choices {
  readonly seconds: string;
  readonly seed: string;
  readonly zoom: string;
  readonly format: Format;
  readonly source: "nobody" | "file";
  readonly file?: File;
}

export const FIRST_CHOICES: Choices = { seconds: "5", seed: "0", zoom: "1", format: "gif", source: "nobody" };

const TICKS_PER_SECOND = 60;

type Inputs = NonNullable<wire.RecordingRequest["inputs"]>;

export async function requestOf({
  seconds,
  seed,
  zoom,
  format,
  source,
  file,
}: Choices): Promise<wire.RecordingRequest> {
  const inputs = source === "file" ? await inputsIn(file) : [];
  const ticks = Math.max(1, Math.round(Number(seconds) * TICKS_PER_SECOND));
  return { ticks, seed: Number(seed), zoom: Number(zoom), format, inputs };
}

/** The server checks the entries. */
async function inputsIn(file: File | undefined): Promise<Inputs> {
  if (!file) throw new Error("Choose a file of inputs");
  let read: unknown;
  try {
    read = JSON.parse(await file.text());
  } catch (error) {
    throw new Error(`${file.name} cannot be read as JSON: ${(error as Error).message}`);
  }
  if (!Array.isArray(read)) throw new Error(`${file.name} must hold a list of inputs`);
  return read;
}
