// Comments that have been typed and not sent. They outlive their field, and a reload.

import type { Id } from "../../model/document/records";
import { newId } from "../../sync/ids";
import { Watched } from "../../sync/watched";
import { recall, remember } from "../tabs/remembered";

export interface Draft {
  /** That its comment is to have. It stays for every try, so that none makes a second comment. */
  readonly id: Id;
  readonly text: string;
}

export const NEW = "new";
export const replyKey = (thread: Id) => `reply.${thread}`;
export const editKey = (comment: Id) => `edit.${comment}`;

export class Drafts {
  readonly all: Watched<Readonly<Record<string, Draft>>>;
  readonly #storageKey: string;

  constructor(storageKey: string) {
    this.#storageKey = storageKey;
    this.all = new Watched(this.#stored());
  }

  get(key: string): Draft | undefined {
    return this.all.value[key];
  }

  write(key: string, text: string, id = this.get(key)?.id ?? newId()): void {
    const draft = { id, text };
    this.#change((all) => ({ ...all, [key]: draft }));
  }

  drop(key: string): void {
    this.#change(({ [key]: _, ...rest }) => rest);
  }

  /** If one of these comments is the draft, only what was typed beyond it stays. Gives that comment's id. */
  settle(key: string, stored: readonly Draft[]): Id | undefined {
    const draft = this.get(key);
    const sent = draft && stored.find(({ id }) => id === draft.id);
    if (!sent) return undefined;
    const text = draft.text.trimStart();
    const rest = text.startsWith(sent.text) ? text.slice(sent.text.length).trimStart() : text;
    if (rest) this.write(key, rest, newId());
    else this.drop(key);
    return sent.id;
  }

  /** Add a draft to the end of another. False if it had no text. */
  move(from: string, to: string): boolean {
    const text = this.get(from)?.text;
    if (text !== undefined) this.drop(from);
    if (text?.trim()) this.write(to, [this.get(to)?.text, text].filter(Boolean).join("\n"));
    return Boolean(text?.trim());
  }

  /** The storage is read again, since other tabs keep their drafts there too. */
  #change(changed: (all: Readonly<Record<string, Draft>>) => Record<string, Draft>): void {
    this.all.set(changed(this.all.value));
    remember(this.#storageKey, changed(this.#stored()));
  }

  #stored(): Record<string, Draft> {
    const entries = Object.entries(recall(this.#storageKey) ?? {});
    return Object.fromEntries(entries.filter(([, one]) => typeof one?.text === "string" && typeof one.id === "string"));
  }
}
