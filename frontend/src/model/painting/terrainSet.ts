// The tiles of a terrain set by their labels, and how many transitions lie between two of its terrains.

import { TERRAIN } from "../../generated/constants";
import type * as wire from "../../generated/wire";
import type { Document } from "../document/document";
import type { Id } from "../document/records";
import { definition } from "../scene/values";
import type { Weighted } from "./chance";

/** Eight terrains, clockwise from the top edge. */
export type Labels = readonly (Id | null)[];

/** The tiles that are labelled alike. */
export interface Pattern {
  readonly labels: Labels;
  readonly tiles: (Weighted & { readonly cell: wire.Cell })[];
}

const PLACES = { corner: [1, 3, 5, 7], edge: [0, 2, 4, 6], mixed: [0, 1, 2, 3, 4, 5, 6, 7] };
/** Between terrains that no tiles lead from one to the other. */
const FAR = 100;

export class TerrainSet {
  readonly matches: keyof typeof PLACES;
  /** Which of the eight labels count. */
  readonly places: readonly number[];
  readonly patterns: readonly Pattern[];
  readonly #tileset: Id;
  readonly #labels = new Map<number, Labels>();
  readonly #distances = new Map<Id | null, Map<Id | null, number>>();

  constructor(document: Document, id: Id) {
    this.matches = definition(document, id, "terrain_set")?.matches ?? "mixed";
    this.places = PLACES[this.matches];
    this.#tileset = document.get(id)?.place.owner ?? "";
    const chances = new Map<Id | null, number>(
      document.children(id, "terrain").map((one) => [one.id, (one.props.probability as number | undefined) ?? 1]),
    );
    const patterns = new Map<string, Pattern>();
    for (const { props } of document.children(this.#tileset, "tile")) {
      const stored = (props[TERRAIN + id] ?? []) as Labels;
      const labels = stored.map((label, place) => (this.places.includes(place) && chances.has(label) ? label : null));
      if (!labels.some(Boolean)) continue;
      const tile = Number(props.number ?? 0);
      const weight = labels.reduce((all, label) => all * (chances.get(label) ?? 1), Number(props.probability ?? 1));
      const pattern = patterns.get(labels.join()) ?? { labels, tiles: [] };
      pattern.tiles.push({ weight, cell: { tiles: [{ tileset: this.#tileset, tile }] } });
      patterns.set(labels.join(), pattern);
      this.#labels.set(tile, labels);
    }
    this.patterns = [...patterns.values()];
  }

  /** As the tile lies, flips included. Undefined unless the cell holds a tile of this set. */
  labelsOf({ tiles }: wire.Cell): Labels | undefined {
    const tile = tiles?.at(-1);
    const labels = tile?.tileset === this.#tileset ? this.#labels.get(tile.tile) : undefined;
    if (!tile || !labels) return undefined;
    return labels.map((_, place) => {
      const unmirrored = tile.flip_x ? 8 - place : place;
      const upright = tile.flip_y ? 4 - unmirrored : unmirrored;
      return labels[(tile.flip_diagonal ? 6 - upright : upright) & 7] ?? null;
    });
  }

  distance(from: Id | null, to: Id | null): number {
    let known = this.#distances.get(from);
    if (!known) {
      known = new Map([[from, 0]]);
      for (const [terrain, steps] of known) {
        for (const { labels } of this.patterns) {
          const met = this.places.map((place) => labels[place] ?? null);
          if (met.includes(terrain)) for (const next of met) if (!known.has(next)) known.set(next, steps + 1);
        }
      }
      this.#distances.set(from, known);
    }
    return known.get(to) ?? FAR;
  }
}
