// Short messages for the person. All but errors go away by themselves.

import { Watched } from "../sync/watched";

export interface Notice {
  readonly tone: "info" | "warning" | "error";
  readonly title: string;
  readonly details?: readonly string[];
  readonly offer?: { readonly label: string; run(): void };
}

const MOST_SHOWN = 4;
const MOST_DETAILS = 5;

export class Notices {
  readonly shown = new Watched<readonly (Notice & { readonly id: number })[]>([]);
  #lastId = 0;

  /** One with the same title is replaced, so that a repeated refusal does not pile up. */
  tell(notice: Notice): void {
    const details = [...new Set(notice.details)];
    const hidden = details.splice(MOST_DETAILS).length;
    if (hidden > 0) details.push(`and ${hidden} more`);
    this.#lastId += 1;
    const others = this.shown.value.filter(({ title }) => title !== notice.title);
    this.shown.set([...others, { ...notice, details, id: this.#lastId }].slice(-MOST_SHOWN));
  }

  dismiss(id: number): void {
    this.shown.set(this.shown.value.filter((notice) => notice.id !== id));
  }
}
