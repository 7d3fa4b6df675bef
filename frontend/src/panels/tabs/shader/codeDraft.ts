// The code that I am typing, kept in step with a stored one that teammates change too.

import { diff3Merge } from "node-diff3";
import { Watched } from "../../../sync/watched";

export interface Store {
  read(): string;
  /** Gives the text that it replaced on the server, or null if it was refused. */
  write(text: string): Promise<string | null>;
}

type Side = "mine" | "theirs";

export class CodeDraft {
  readonly text: Watched<string>;
  /** A teammate has changed lines that I changed too. Nothing is saved until I choose. */
  readonly clash = new Watched<{ readonly base: string; readonly theirs: string } | null>(null);
  readonly #store: Store;
  /** The latest stored text that has been taken into account. */
  #base: string;
  /** It is not sent twice, also if it was refused. */
  #sent: string;
  #unanswered = 0;

  constructor(store: Store) {
    this.#store = store;
    this.#base = this.#sent = store.read();
    this.text = new Watched(this.#base);
  }

  /** After the stored text may have changed. While a save is on its way, it shows that save and tells nothing. */
  readonly catchUp = (): void => {
    if (this.#unanswered === 0) this.#takeIn(this.#store.read());
  };

  async save(): Promise<void> {
    const text = this.text.value;
    if (this.clash.value || text === this.#sent) return;
    this.#sent = text;
    this.#unanswered += 1;
    const replaced = await this.#store.write(text);
    this.#unanswered -= 1;
    if (replaced !== null) {
      // A teammate's save may have crossed mine, which then replaced more than I had seen.
      if (replaced !== text) this.#takeIn(replaced);
      this.#base = text;
      if (this.#unanswered === 0) this.#sent = text;
    }
    this.catchUp();
  }

  /** Lines that only one of us changed are kept either way. */
  settle(side: Side): void {
    const clash = this.clash.value;
    if (!clash) return;
    this.clash.set(null);
    this.text.set(merged(this.text.value, clash.base, clash.theirs)[side]);
    void this.save();
  }

  #takeIn(theirs: string): void {
    if (theirs === this.#base) return;
    const base = this.clash.value?.base ?? this.#base;
    this.#base = theirs;
    if (this.#unanswered === 0) this.#sent = theirs;
    const ways = merged(this.text.value, base, theirs);
    this.clash.set(ways.mine === ways.theirs ? null : { base, theirs });
    if (!this.clash.value) this.text.set(ways.mine);
  }
}

/** By the side that wins where both have changed the same lines. */
function merged(mine: string, base: string, theirs: string): Record<Side, string> {
  if (mine === base) return { mine: theirs, theirs };
  const regions = diff3Merge(mine.split("\n"), base.split("\n"), theirs.split("\n"));
  const preferring = (side: "a" | "b") => regions.flatMap(({ ok, conflict }) => ok ?? conflict[side]).join("\n");
  return { mine: preferring("a"), theirs: preferring("b") };
}
