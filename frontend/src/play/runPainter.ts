// Painting a shot, with the same pixels as the still view of the same scene.

import type { Document } from "../model/document/document";
import type { Box } from "../model/geometry/boxes";
import type { Matrix, Point } from "../model/geometry/matrix";
import { type Color, parseColor } from "../model/scene/colors";
import { loneLayer } from "../model/scene/objects";
import { ContentPainter } from "../viewport/gamePainter";
import { LayerContent } from "../viewport/layerContent";
import { addLine, lineLength } from "../viewport/lineQuads";
import { shaderCode } from "../viewport/shaders/shading";
import { MISSING, QUAD } from "../viewport/spriteQuads";
import type { View } from "../viewport/view";
import { COLUMNS, type PlainLayer, type Shot, SOURCE, type Source } from "./shots";

const BLACK: Color = [0, 0, 0, 1];

/** Where a game's screen lies in the view, in device pixels. It does not move with the camera. */
export function screenIn(view: View, [width, height]: Point): Box {
  const { zoom, screen } = view;
  const left = Math.floor(screen.value.width / 2) + Math.round((-width / 2) * zoom);
  const top = Math.floor(screen.value.height / 2) + Math.round((-height / 2) * zoom);
  return { left, top, right: left + Math.round(width * zoom), bottom: top + Math.round(height * zoom) };
}

export class RunPainter extends ContentPainter {
  readonly #quad = new Float64Array(QUAD);
  /** By the key and id of a layer, where it first was. */
  #homes = new Map<string, Matrix>();

  /** The view is centred on the shot. */
  paint(shot: Shot, document: Document, view: View, seconds: number): void {
    const { width, height } = view.screen.value;
    const { pool } = this.renderer.screen;
    const frame = screenIn(view, shot.size);
    pool.begin(width, height);
    if (shot.background) {
      this.#quad.set([width, 0, 0, height, 0, 0, 0, 0, 1, 1, 1, 1, ...parseColor(shot.background)]);
      pool.add(this.#quad, this.images.white);
    }
    const count = shot.quads.length / COLUMNS;
    const homes = new Map<string, Matrix>();
    let drawn = 0;
    for (const layer of shot.layers) {
      this.#addQuads(shot, drawn, layer[0], view.origin, view.zoom);
      drawn = layer[0];
      this.#addLayer(layer, document, view, homes);
    }
    this.#homes = homes;
    this.#addQuads(shot, drawn, count - shot.overlay, view.origin, view.zoom);
    this.#addQuads(shot, count - shot.overlay, count, [frame.left, frame.top], view.zoom);
    this.renderer.draw(width, height, BLACK);
    this.renderer.shade({ code: shaderCode(document, shot.shader), frame, resolution: shot.size, seconds });
    this.sweep();
  }

  /** One that has moved is dragged from where it first was, by whole pixels, so that its pages still serve. */
  #addLayer([, key, id, matrix, color]: PlainLayer, document: Document, view: View, homes: Map<string, Matrix>): void {
    const record = document.get(id);
    if (record?.kind !== "layer") return;
    const name = `${key} ${id} ${matrix.slice(0, 4)}`;
    const chain = this.#homes.get(name) ?? matrix;
    homes.set(name, chain);
    const layer = { ...loneLayer(document, record), chain, color };
    const drag: Point = [matrix[4] - chain[4], matrix[5] - chain[5]];
    const into = { pool: this.renderer.screen.pool, images: this.images };
    new LayerContent(document, layer, drag, view, into).draw(this.pages);
  }

  #addQuads({ quads, sources }: Shot, start: number, end: number, [left, top]: Point, zoom: number): void {
    const { pool } = this.renderer.screen;
    const quad = this.#quad;
    for (let at = start * COLUMNS; at < end * COLUMNS; at += COLUMNS) {
      for (let part = 0; part < QUAD; part += 1) quad[part] = (quads[at + part] as number) * (part < 6 ? zoom : 1);
      quad[4] = (quad[4] as number) + left;
      quad[5] = (quad[5] as number) + top;
      const source = sources.get(quads[at + SOURCE] as number) as Source;
      if (typeof source !== "string") {
        const onScreen = Math.hypot(quad[0] as number, quad[1] as number) / lineLength(source[0]);
        addLine(pool, this.images, quad, source[0], onScreen);
        continue;
      }
      const image = this.images.file(source);
      // That also stands for a file that cannot be loaded.
      if (image === this.images.missing) quad.set([0, 0, MISSING.width, MISSING.height, 1, 1], 6);
      quad[10] = (quad[10] as number) * (quad[8] as number);
      quad[11] = (quad[11] as number) * (quad[9] as number);
      if (image) pool.add(quad, image);
    }
  }
}
