// What differs between two moments, kept loaded for the scene that is open.

import type * as wire from "../../../generated/wire";
import type { Id } from "../../../model/document/records";
import { answer, isRefusal } from "../../../sync/api";
import { Watched } from "../../../sync/watched";
import type { Editor } from "../../../tools/editor";
import { api } from "../../server";
import { onReconnect } from "../reconnecting";

/** A comparison costs the server two documents, so one with now follows edits only when they pause. */
const QUIET_MILLISECONDS = 1000;

export interface Compared {
  readonly diff?: wire.Diff;
  /** The scene that its marks are in. */
  readonly scene?: Id | null;
  readonly error?: Error;
}

export class Comparison {
  readonly found = new Watched<Compared>({});
  readonly #project: string;
  readonly #editor: Editor;
  readonly #stops: (() => void)[];
  #quiet: ReturnType<typeof setTimeout> | undefined;
  #loading: Promise<void> = Promise.resolve();
  #asked: Id | null = null;
  #round = 0;

  /** `end` is null for now. */
  constructor(
    project: string,
    editor: Editor,
    readonly start: number,
    readonly end: number | null,
  ) {
    this.#project = project;
    this.#editor = editor;
    this.#stops = [
      editor.owner.subscribe((owner) => owner && owner !== this.#asked && this.reload()),
      onReconnect(editor.live, () => this.found.value.error && this.reload()),
      editor.live.confirmed.subscribe(() => {
        clearTimeout(this.#quiet);
        if (end === null) this.#quiet = setTimeout(this.reload, QUIET_MILLISECONDS);
      }),
    ];
    this.reload();
  }

  /** Settles when the request that is under way has been answered. */
  get loaded(): Promise<void> {
    return this.#loading;
  }

  readonly reload = (): void => {
    this.#round += 1;
    const round = this.#round;
    this.#asked = this.#editor.owner.value ?? this.#asked;
    const scene = this.#asked;
    this.#loading = this.#fetch({ end: this.end, scene })
      // The open scene may exist at neither moment.
      .catch((error) =>
        scene && isRefusal(error, "not_found") ? this.#fetch({ end: this.end }) : Promise.reject(error),
      )
      .then(
        (diff): Compared => ({ diff, scene }),
        (error: Error) => ({ ...this.found.value, error }),
      )
      .then((found) => void (round === this.#round && this.found.set(found)));
  };

  async loadMore(): Promise<void> {
    const { diff, scene } = this.found.value;
    if (!diff) return;
    const page = await this.#fetch({ end: diff.end, offset: diff.differences.length });
    if (diff !== this.found.value.diff) return;
    const differences = [...diff.differences, ...page.differences];
    this.found.set({ scene, diff: { ...diff, differences, names: { ...diff.names, ...page.names } } });
  }

  stop(): void {
    clearTimeout(this.#quiet);
    for (const stop of this.#stops) stop();
  }

  #fetch(query: { end: number | null; scene?: Id | null; offset?: number }): Promise<wire.Diff> {
    const params = { path: { project: this.#project }, query: { start: this.start, ...query } };
    return answer(api.GET("/api/v1/projects/{project}/diff", { params }));
  }
}
