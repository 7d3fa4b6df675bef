// Which tabs are open in the middle of the window and which of them is seen, kept in step with the editor.

import { sameValue } from "../../model/document/props";
import type { Id } from "../../model/document/records";
import { Watched } from "../../sync/watched";
import type { Editor } from "../../tools/editor";
import type { View } from "../../viewport/view";
import { recall, remember } from "./remembered";

/** One of the fixed tabs, or the id of an asset that has a tab of its own. */
export type TabId = string;

const FIXED_TABS = ["scene", "game", "container"] as const;

const KINDS_WITH_A_TAB = ["texture", "tileset", "sprite", "menu", "shader", "behavior"];

/** What the zoom keys and menus act on, in place of the scene's view. */
export interface Zoomable {
  readonly view: View;
  fit(): void;
}

export class Tabs {
  readonly active = new Watched<TabId>("scene");
  /** Those with a tab of their own, from left to right. */
  readonly assets = new Watched<readonly Id[]>([], sameValue);
  /** The active scene, which stays so while the Container tab has the editor. */
  readonly scene = new Watched<Id | null>(null);
  readonly container = new Watched<Id | null>(null);
  zoomable: Zoomable | null = null;
  readonly #editor: Editor;
  /** By scene or container, what was selected when I left it. */
  readonly #selections = new Map<Id, readonly Id[]>();
  #owner: Id | null;

  constructor(editor: Editor, storageKey: string) {
    this.#editor = editor;
    this.#owner = editor.owner.value;
    this.#restore(recall(storageKey));
    const { active, assets, scene, container } = this;
    const store = () =>
      remember(storageKey, {
        active: active.value,
        assets: assets.value,
        scene: scene.value,
        container: container.value,
      });
    for (const part of [active, assets, scene, container]) part.subscribe(store);
    editor.owner.subscribe((owner) => this.#ownerChanged(owner));
    editor.following.subscribe((peer) => peer && active.set(this.#tabOf(editor.owner.value)));
    editor.changed.subscribe((changes) => {
      if (!editor.inPast && !changes?.every(({ op }) => op === "set" || op === "cells")) this.#dropDeleted();
    });
  }

  get all(): TabId[] {
    return [...FIXED_TABS, ...this.assets.value];
  }

  /** The visible tab is one in which objects are placed: the Scene tab, or the Container tab with a template. */
  get showsObjects(): boolean {
    return this.active.value === "scene" || (this.active.value === "container" && this.container.value !== null);
  }

  canOpen(asset: Id | null | undefined): asset is Id {
    return ["scene", "container", ...KINDS_WITH_A_TAB].includes(this.#kindOf(asset));
  }

  open(asset: Id): void {
    const kind = this.#kindOf(asset);
    if (kind === "scene") {
      this.scene.set(asset);
      this.show("scene");
    } else if (kind === "container") {
      this.container.set(asset);
      this.show("container");
    } else if (KINDS_WITH_A_TAB.includes(kind)) {
      this.assets.set([...new Set([...this.assets.value, asset])]);
      this.show(asset);
    }
  }

  show(tab: TabId): void {
    if (tab === "container") this.#enter(this.container.value ?? this.#first("container"));
    else if (tab === "scene" || tab === "game") this.#enter(this.scene.value);
    else this.#editor.selectAsset(tab);
    this.active.set(tab);
  }

  /** If it was seen, a neighbour that has an asset is shown, or else the Scene tab. */
  close(asset: Id): void {
    const position = this.assets.value.indexOf(asset);
    const rest = this.assets.value.filter((other) => other !== asset);
    if (this.active.value === asset) this.show(rest[position] ?? rest.at(-1) ?? "scene");
    this.assets.set(rest);
  }

  #enter(owner: Id | null): void {
    const editor = this.#editor;
    const left = editor.owner.value;
    if (!owner || owner === left) return;
    if (left) this.#selections.set(left, editor.selection.value);
    editor.open(owner);
    editor.select(this.#selections.get(owner) ?? []);
  }

  /** Menus, imports and following a teammate open scenes and containers through the editor. */
  #ownerChanged(owner: Id | null): void {
    const deleted = this.#owner !== null && !this.#kindOf(this.#owner);
    const tab = this.#tabOf(owner);
    // A scene that comes and goes as I travel through the past changes no tab.
    const travelled = owner === null ? this.#editor.inPast : this.#owner === null && this[tab].value === owner;
    this.#owner = owner;
    if (deleted || travelled) return;
    this[tab].set(owner);
    if (tab === "container" || this.active.value !== "game") this.active.set(tab);
  }

  #dropDeleted(): void {
    const { active, assets, scene, container } = this;
    const seen = active.value;
    if (!this.#kindOf(scene.value)) scene.set(this.#first("scene"));
    if (container.value && !this.#kindOf(container.value)) {
      container.set(null);
      if (this.#kindOf(this.#owner) !== "container") this.#enter(scene.value);
      active.set(seen === "container" ? "scene" : seen);
    }
    for (const gone of assets.value.filter((asset) => !this.#kindOf(asset))) {
      if (gone === active.value) this.#editor.notices.tell({ tone: "info", title: "The open asset has been deleted" });
      this.close(gone);
    }
  }

  #restore(stored: unknown): void {
    const { active, assets, scene, container } = (stored ?? {}) as Record<string, unknown>;
    const ofKind = (kind: string) => (id: unknown) => typeof id === "string" && this.#kindOf(id) === kind;
    const owner = this.#owner;
    this.scene.set(([owner, scene].find(ofKind("scene")) as Id | undefined) ?? this.#first("scene"));
    this.container.set(([owner, container].find(ofKind("container")) as Id | undefined) ?? null);
    if (Array.isArray(assets)) this.assets.set(assets.filter((id) => KINDS_WITH_A_TAB.includes(this.#kindOf(id))));
    // A link to another scene or container shows that, whichever tab was seen last.
    const resumes = this.assets.value.includes(active as Id) ? [scene, container] : active === "game" ? [scene] : [];
    if (resumes.includes(owner)) this.show(active as TabId);
    else this.active.set(this.#tabOf(owner));
  }

  #tabOf(owner: Id | null): "scene" | "container" {
    return this.#kindOf(owner) === "container" ? "container" : "scene";
  }

  /** Empty for what is no asset, or is gone. */
  #kindOf(id: Id | null | undefined): string {
    const record = this.#editor.document.get(id);
    return record?.type === "asset" ? record.kind : "";
  }

  #first(kind: "scene" | "container"): Id | null {
    return this.#editor.document.assets(kind)[0]?.id ?? null;
  }
}
