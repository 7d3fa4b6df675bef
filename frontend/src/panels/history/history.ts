// What the parts of one project's History share: the page that is seen, the filter, the versions and the comparison.

import { sameValue } from "../../model/document/props";
import { Emitter, Watched } from "../../sync/watched";
import type { Editor } from "../../tools/editor";
import { Comparison } from "./changes/comparison";
import { type Filter, NO_FILTER } from "./timeline/filter";
import { Versions } from "./versions/versions";

export type HistoryPage = "timeline" | "versions" | "changes";

export class History {
  readonly page = new Watched<HistoryPage>("timeline");
  /** A page has been asked for, so the panel must come to the front. */
  readonly called = new Emitter();
  readonly filter = new Watched<Filter>(NO_FILTER, sameValue);
  readonly comparison = new Watched<Comparison | null>(null);
  /** The inspector tells who changed what it shows. */
  readonly blames = new Watched(false);
  /** The view tells who painted the cell under the pointer. */
  readonly blamesCells = new Watched(false);
  readonly versions: Versions;
  readonly #project: string;
  readonly #editor: Editor;

  constructor(project: string, editor: Editor) {
    this.#project = project;
    this.#editor = editor;
    this.versions = new Versions(project);
  }

  turnTo(page: HistoryPage): void {
    this.page.set(page);
    this.called.emit();
  }

  /** The editor goes to `end`, which the colours on the scene belong to. Null is now. */
  compare(start: number, end: number | null): void {
    this.#replace(new Comparison(this.#project, this.#editor, start, end));
    this.#editor.live.past.go(end === this.#editor.live.seq ? null : end);
    this.turnTo("changes");
  }

  showEvent(seq: number): void {
    this.compare(seq - 1, seq);
  }

  stopComparing(): void {
    if (!this.comparison.value) return;
    this.#replace(null);
    this.#editor.live.past.go(null);
    if (this.page.value === "changes") this.page.set("timeline");
  }

  /** The colours of a comparison that ends in the past would no longer match the scene. */
  backToNow(): void {
    if (this.comparison.value?.end !== null) this.stopComparing();
    this.#editor.live.past.go(null);
  }

  #replace(comparison: Comparison | null): void {
    this.comparison.value?.stop();
    this.comparison.set(comparison);
  }
}
