// The browser reads the shots that Python writes.

import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { COLUMNS, KEY, readShot, type Shot, SOURCE, UnknownFormat } from "../../src/play/shots";

const films: [shot: string, shown: object][][] = JSON.parse(readFileSync(inject("shotsFile"), "utf8"));

test("each shot, laid over the last, gives the frame that it was made of", () => {
  expect(films.flat().length).toBeGreaterThan(100);
  for (const film of films) {
    let last: Shot | null = null;
    for (const [bytes, shown] of film) {
      const shot = readShot(last, Uint8Array.from(Buffer.from(bytes, "base64")).buffer);
      const rows = Array.from({ length: shot.quads.length / COLUMNS }, (_, row) => shot.quads.slice(row * COLUMNS));
      const quads = rows.map((row) => [...row.slice(0, SOURCE), shot.sources.get(row[SOURCE] as number), row[KEY]]);
      expect({ ...shot, quads }).toMatchObject({ ...shown, scene: "yard", size: [640, 360] });
      expect(shot.sources.size).toBe(new Set(rows.map((row) => row[SOURCE])).size);
      last = shot;
    }
  }
});

test("a later format is not guessed at", () => {
  expect(() => readShot(null, new Uint8Array(20).fill(2).buffer)).toThrow(UnknownFormat);
});
