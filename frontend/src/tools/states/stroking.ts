// A stroke is being drawn. It shows at once, here and to teammates, and is written as one event on release.

import type { Point } from "../../model/geometry/matrix";
import { keyOf, type Painted, refuseMany } from "../../model/painting/painted";
import { outlineOf, type Region } from "../../model/painting/regions";
import type { Easel } from "../painting/easel";
import { MINE, type Painting } from "../painting/painting";
import { toldStroke } from "../painting/sharedStrokes";
import { MOST_PREVIEWED, type Step, type Trace } from "../painting/traces";
import type { Input, State } from "./state";

/** Of a stroke that grows, teammates are told so many of the last cells, and keep the earlier ones. */
const RECENT = 1000;

export class Stroking implements State {
  readonly name = "stroking";
  readonly #painted = new Map<string, Painted>();
  #recent: readonly Painted[] = [];
  #cell = "";

  /** Nothing is painted outside `within`. */
  constructor(
    readonly painting: Painting,
    readonly easel: Easel,
    readonly trace: Trace,
    readonly within: Region | null,
  ) {
    painting.strokeNumber += 1;
  }

  handle(input: Input): State | null {
    const { painting, trace } = this;
    if (input.type === "cancel") return this.#end(null);
    if (input.type !== "move" && input.type !== "release") return this;
    const { world } = input.pointer;
    if (input.type === "move") return painting.attempt(() => this.#follow(world)) ?? this.#end(null);
    if (!painting.attempt(() => this.#take(trace.to(world, true)))) return this.#end(null);
    painting.kit.lastPoint = world;
    painting.kit.seed += 1;
    this.#end(painting.paint(this.easel, this.#painted.values()));
    trace.done?.();
    return null;
  }

  #follow(world: Point): this {
    const { painting, easel, trace } = this;
    const cell = easel.cellAt(world);
    const hasMoved = keyOf(cell) !== this.#cell;
    if (!trace.grows && !hasMoved) return this;
    this.#cell = keyOf(cell);
    const step = trace.to(world, false);
    const painted = this.#take(step).slice(-2 * MOST_PREVIEWED);
    const edges = step.frame?.outline(easel.grid) ?? outlineOf(easel.grid, easel.lattice, [cell]);
    if (hasMoved) painting.aim.set({ edges, isRegion: painting.kit.tool.value === "region" });
    if (trace.grows && painted.length === 0) return this;
    if (!trace.grows) {
      painting.wet.wipe(MINE);
      painting.strokeNumber += 1;
    }
    painting.wet.add(MINE, easel.cells, painted);
    this.#recent = trace.grows ? [...this.#recent.slice(-RECENT), ...painted] : painted;
    painting.editor.live.presence.update({ stroke: toldStroke(easel.id, painting.strokeNumber, this.#recent) });
    return this;
  }

  #take(step: Step): Painted[] {
    const painted = step.painted.filter(({ at }) => this.within?.has(at) ?? true);
    if (!this.trace.grows) this.#painted.clear();
    for (const one of painted) this.#painted.set(keyOf(one.at), one);
    if (this.trace.grows) refuseMany(this.#painted.size);
    return painted;
  }

  #end(written: Promise<unknown> | null): null {
    const { painting } = this;
    const number = painting.strokeNumber;
    painting.wet.wipe(MINE);
    painting.aim.set(null);
    const withdraw = () => number === painting.strokeNumber && painting.editor.live.presence.update({ stroke: null });
    // Teammates keep the stroke until the event reaches them.
    if (written) void written.then(withdraw);
    else withdraw();
    return null;
  }
}
