// The scene that is open, kept flat as the document changes, at the least cost that each change allows.

import type { Change } from "../model/document/changes";
import type { Document } from "../model/document/document";
import type { Props } from "../model/document/props";
import type { DocumentRecord, Id } from "../model/document/records";
import { find, ifSet, type SceneObject, withDescendants } from "../model/scene/objects";
import { Watched } from "../sync/watched";
import { FlatScene } from "./flatScene";

/** By object, values that a gesture shows before they are written. No object is under another. */
export type Draft = ReadonlyMap<Id, Props>;

const NEVER_IN_A_SCENE = ["shader", "menu", "button", "menu_image"];

export class Stage {
  readonly draft = new Watched<Draft | null>(null);
  /** That of my teammates' gestures. Mine lies over it. */
  readonly theirDraft = new Watched<Draft | null>(null);
  #document: Document;
  #owner: Id | null = null;
  #scene: FlatScene | null = null;
  readonly #altered = new Set<Id>();
  /** The drafts that the scene shows, and the objects as they are without them. */
  #laid: { mine: Draft | null; theirs: Draft | null; covered: SceneObject[] } | null = null;

  constructor(document: Document) {
    this.#document = document;
  }

  /** It is brought up to date here, so that a burst of events between two frames costs one pass. */
  get scene(): FlatScene | null {
    const [mine, theirs] = [this.draft.value, this.theirDraft.value];
    if (
      this.#laid &&
      (this.#laid.mine !== mine || this.#laid.theirs !== theirs || this.#altered.size > 0 || !this.#scene)
    ) {
      this.#scene?.replace(this.#laid.covered);
      this.#laid = null;
    }
    if (this.#altered.size > 0 && !this.#scene?.update(this.#altered)) this.#scene = null;
    this.#altered.clear();
    if (this.#owner) this.#scene ??= new FlatScene(this.#document, this.#owner);
    if ((mine || theirs) && this.#scene) {
      this.#laid ??= { mine, theirs, covered: lay(this.#scene, new Map([...(theirs ?? []), ...(mine ?? [])])) };
    }
    return this.#scene;
  }

  open(document: Document, owner: Id | null): void {
    this.#document = document;
    this.#owner = owner;
    this.#scene = null;
  }

  /** These have been applied to the document. */
  note(changes: readonly Change[]): void {
    for (const change of changes) {
      const scene = this.#scene;
      if (!scene) return;
      if (change.op === "cells") {
        // Layers follow their cells by themselves.
        scene.revision += 1;
        continue;
      }
      // One that has gone since has a later change that removes it.
      const record = "record" in change ? change.record : this.#document.get(change.id);
      if (!record || !concerns(scene, record, change)) continue;
      if (change.op === "set" && record.type === "object" && record.place.owner === scene.owner) {
        this.#altered.add(record.id);
      } else this.#scene = null;
    }
  }
}

/** Gives the snapshots that it replaces. */
function lay(scene: FlatScene, draft: Draft): SceneObject[] {
  const roots = [...draft].flatMap(([id, props]) => {
    const item = scene.get(id) && find(scene.document, id);
    return item ? ifSet(item, props) : [];
  });
  const items = withDescendants(scene.document, roots);
  const covered = items.map(({ id }) => scene.get(id) as SceneObject);
  scene.replace(items);
  return covered;
}

function concerns(scene: FlatScene, record: DocumentRecord, change: Change): boolean {
  if (record.type === "settings" || NEVER_IN_A_SCENE.includes(record.kind)) return false;
  if (record.type !== "object" && record.type !== "group") {
    // Nothing shows a new asset yet, unless it is a texture or a tileset that has come back.
    const shown = record.kind === "texture" || record.kind === "tileset" || record.id === scene.owner;
    return change.op !== "add" || record.type !== "asset" || shown;
  }
  const places = change.op === "place" ? [change.before, change.after] : [record.place];
  return places.some((place) => scene.owners.has(place.owner ?? ""));
}
