// What a person chooses for a recording, and the request that follows from it.

import type * as wire from "../../generated/wire";
import type { Id } from "../../model/document/records";
import { TICKS_PER_SECOND } from "../../play/glide";
import type { Run } from "../../play/run";

export type Format = wire.RecordingResult["format"];

type Inputs = NonNullable<wire.RecordingRequest["inputs"]>;

/** The request that plays a run again. */
export type Replay = { ticks: number; seed: number; at: number; players: 0; inputs: Inputs };

/** Numbers are as they were typed. */
export interface Choices {
  readonly seconds: string;
  readonly seed: string;
  readonly zoom: string;
  readonly format: Format;
  readonly source: "nobody" | "file" | "run";
  readonly file?: File;
}

/** Null unless the run began in this scene, and got anywhere. */
export function replayOf(run: Run | null, scene: Id): Replay | null {
  const last = run?.journal.at(-1);
  if (!run || last?.scene !== scene) return null;
  const ticks = Math.min(run.ticks, last.until);
  const inputs = run.journal.flatMap((frame) => frame.inputs);
  return ticks > 0 ? { ticks, seed: last.seed, at: last.seq, players: 0, inputs } : null;
}

export function firstChoices(replay: Replay | null): Choices {
  const seconds = replay ? (replay.ticks / TICKS_PER_SECOND).toFixed(2) : "5";
  return { seconds, seed: String(replay?.seed ?? 0), zoom: "1", format: "gif", source: replay ? "run" : "nobody" };
}

/** `at` is the moment that the editor shows. */
export async function requestOf(
  { seconds, seed, zoom, format, source, file }: Choices,
  replay: Replay | null,
  at: number | null,
): Promise<wire.RecordingRequest> {
  const played = source === "run" ? replay : { at, inputs: source === "file" ? await inputsIn(file) : [] };
  const ticks = Math.max(1, Math.round(Number(seconds) * TICKS_PER_SECOND));
  return { ...played, ticks, seed: Number(seed), zoom: Number(zoom), format };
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
