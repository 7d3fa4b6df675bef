// One person's editing of an open project: the scene that they look at, their view of it, and what they have selected.

import type * as wire from "../generated/wire";
import type { Change } from "../model/document/changes";
import type { Document } from "../model/document/document";
import { kindOf } from "../model/document/kinds";
import { sameValue } from "../model/document/props";
import type { Id } from "../model/document/records";
import type { Box } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import { find, lineage, type SceneObject } from "../model/scene/objects";
import type { Accepted, LiveProject } from "../sync/liveProject";
import { Emitter, Watched } from "../sync/watched";
import { fitScene, frameObjects } from "../viewport/framing";
import { type Gizmo, type Grip, gizmoOf } from "../viewport/gizmo/gizmo";
import { type Drop, type Readout, selected } from "../viewport/marks";
import { Stage } from "../viewport/stage";
import { symbolsOf } from "../viewport/symbols/symbols";
import { View } from "../viewport/view";
import { Notices } from "./notices";
import { shapesOfPeers } from "./sharedShapes";
import { Snapping } from "./snapping";

export class Editor {
  readonly view = new View();
  readonly notices = new Notices();
  readonly stage: Stage;
  readonly snapping: Snapping;
  /** The scene or container in the view. Null only if the project has none, or a past moment lacks it. */
  readonly owner = new Watched<Id | null>(null);
  /** Objects and content in it, the first selected first. */
  readonly selection = new Watched<readonly Id[]>([], sameValue);
  /** Either assets or objects are selected, never both. */
  readonly assets = new Watched<readonly Id[]>([], sameValue);
  /** The last of them. Setting it to another leaves only that one selected. */
  readonly asset = new Watched<Id | null>(null);
  /** The teammate's socket whose scene and view are shown. */
  readonly following = new Watched<string | null>(null);
  readonly drag = new Watched<Point | null>(null, sameValue);
  readonly hovered = new Watched<Id | null>(null);
  readonly marquee = new Watched<Box | null>(null);
  readonly drop = new Watched<Drop | null>(null);
  readonly grip = new Watched<Grip | null>(null, sameValue);
  readonly readout = new Watched<Readout | null>(null);
  /** The changes that were just applied to `document`, or null if it has been replaced. */
  readonly changed = new Emitter<readonly Change[] | null>();
  /** My own edit has just been laid over the document. */
  readonly edited = new Emitter();
  /** Counts the selections that I have made. One that only shrinks, as things are deleted, is still the same. */
  selectionNumber = 0;
  /** The same for the assets that I have selected. */
  assetsNumber = 0;
  /** How I left each container, and the last scene. */
  readonly #viewpoints = new Map<Id, wire.Viewpoint>();
  #lastScene: Id | null = null;
  /** What I had open and selected, of which a past moment may lack some. It returns with a moment that has it. */
  #sought: { owner: Id | null; selection: readonly Id[]; asset: Id | null } | null = null;

  constructor(
    readonly live: LiveProject,
    wanted: Id | null,
  ) {
    this.stage = new Stage(live.document);
    this.snapping = new Snapping(this.stage, this.view);
    live.changed.subscribe((changes) => live.past.document || this.#changed(changes));
    live.past.changed.subscribe((changes) => this.#travelled(changes));
    live.past.failed.subscribe((reason) =>
      this.notices.tell({ tone: "warning", title: "That moment cannot be shown", details: [reason] }),
    );
    // Which part of a gesture's batch was refused means nothing to the person.
    live.refused.subscribe((why) =>
      this.notices.tell({ tone: "error", title: why.replace(/ \(command \d+ of the batch\)$/, "") }),
    );
    live.postponed.subscribe(() =>
      this.notices.tell({ tone: "info", title: "That edit needs the server. It will show once you are back online." }),
    );
    live.peers.present.subscribe(() => this.#keepUp());
    for (const source of [live.peers.present, this.owner, live.past.changed])
      source.subscribe(() => this.#showShapes());
    this.asset.subscribe((id) => (id && this.assets.value.includes(id)) || this.assets.set(id ? [id] : []));
    this.drop.subscribe((drop) => drop || this.snapping.end());
    // A panel that was drawn during a gesture shows its draft, also after Escape.
    for (const draft of [this.stage.draft, this.stage.theirDraft]) draft.subscribe((now) => now || this.edited.emit());
    this.selection.subscribe((selection) => live.presence.update({ selection, drag: null }));
    this.view.viewpoint.subscribe((view) => live.presence.update({ view }));
    this.#show(this.#holdsObjects(wanted) ? wanted : this.#firstScene());
    live.presence.update({ view: this.view.viewpoint.value });
  }

  /** What is shown: a past moment, or the live project. */
  get document(): Document {
    return this.live.past.document ?? this.live.document;
  }

  /** From asking for a moment, and not only once it shows. */
  get inPast(): boolean {
    return this.live.past.wanted.value !== null;
  }

  /** My role allows edits. */
  get mayEdit(): boolean {
    return this.live.status.value.role !== "viewer";
  }

  get canEdit(): boolean {
    return this.mayEdit && !this.inPast;
  }

  get selected(): SceneObject[] {
    const { scene } = this.stage;
    return this.selection.value.flatMap((id) => scene?.get(id) ?? []);
  }

  /** Only an object that is selected alone, and that I can change, has one. */
  get gizmo(): Gizmo | null {
    const { scene } = this.stage;
    const ids = this.selection.value;
    const [only] = scene && ids.length === 1 && this.canEdit ? selected(scene, ids).outlines : [];
    if (!scene || !only || only.item.locked || !only.item.enabled) return null;
    return gizmoOf(only.item, only.extent, symbolsOf(scene).size);
  }

  /** Gives null if it is refused, which has been told by then. */
  run(command: wire.Command): Promise<Accepted | null> {
    if (!this.canEdit) {
      const title = this.mayEdit ? "The past cannot be edited" : "You can view this project, but not edit it";
      this.notices.tell({ tone: "info", title });
      return Promise.resolve(null);
    }
    const answered = this.live.run(command);
    this.edited.emit();
    return answered;
  }

  /** Ids that are not in the open scene are left out. */
  select(ids: readonly Id[]): void {
    this.#sought &&= { ...this.#sought, selection: ids, asset: null };
    this.asset.set(null);
    const chosen = [...new Set(ids)].filter((id) => this.#isHere(id));
    if (!sameValue(chosen, this.selection.value)) this.selectionNumber += 1;
    this.selection.set(chosen);
  }

  selectAsset(id: Id): void {
    this.selectAssets([id]);
  }

  selectAssets(ids: readonly Id[]): void {
    this.#sought &&= { ...this.#sought, selection: [], asset: ids.at(-1) ?? null };
    if (!sameValue(ids, this.assets.value)) this.assetsNumber += 1;
    this.selection.set([]);
    this.#keepAssets(ids);
  }

  /** Look at another scene or container. */
  open(owner: Id): void {
    if (!this.#holdsObjects(owner) || owner === this.owner.value) return;
    this.following.set(null);
    this.#show(owner);
  }

  /** Every move of the view that the person asks for goes through here, since it ends following. */
  moveView(move: (view: View) => void): void {
    this.following.set(null);
    move(this.view);
  }

  fit(): void {
    const { scene } = this.stage;
    if (scene) this.moveView((view) => fitScene(view, scene));
  }

  frameSelection(): void {
    const { scene } = this.stage;
    if (scene) this.moveView((view) => frameObjects(view, scene, this.selection.value));
  }

  follow(peer: string | null): void {
    this.following.set(peer);
    this.#keepUp();
  }

  /** Those who look at the same scene. */
  get peersHere(): wire.Peer[] {
    if (this.inPast) return [];
    return this.live.peers.present.value.filter(({ scene }) => scene && scene === this.owner.value);
  }

  #show(owner: Id | null): void {
    this.#sought = null;
    if (this.owner.value && this.view.screen.value.width > 0) {
      this.#viewpoints.set(this.owner.value, this.view.viewpoint.value);
    }
    // A scene keeps its view while I visit containers, and is framed anew after another scene.
    if (this.document.get(owner)?.kind === "scene" && owner !== this.#lastScene) {
      if (this.#lastScene) this.#viewpoints.delete(this.#lastScene);
      this.#lastScene = owner;
    }
    this.stage.open(this.document, owner);
    this.selection.set([]);
    this.hovered.set(null);
    this.owner.set(owner);
    this.live.presence.update({ scene: owner, pointer: null });
    const { scene } = this.stage;
    const left = owner && this.#viewpoints.get(owner);
    if (left) this.view.show(left);
    else if (scene) fitScene(this.view, scene);
  }

  #showShapes(): void {
    const { theirDraft } = this.stage;
    theirDraft.set(shapesOfPeers(this.inPast ? [] : this.peersHere, theirDraft.value));
  }

  #keepUp(): void {
    const leader = this.live.peers.present.value.find(({ id }) => id === this.following.value);
    if (!leader) this.following.set(null);
    if (!leader?.scene || !this.#holdsObjects(leader.scene)) return;
    if (leader.scene !== this.owner.value) this.#show(leader.scene);
    if (leader.view) this.view.show(leader.view);
  }

  #changed(changes: readonly Change[] | null): void {
    if (changes) this.stage.note(changes);
    else this.stage.open(this.document, this.owner.value);
    if (!changes?.every(({ op }) => op === "set" || op === "cells")) this.#dropDeleted();
    this.changed.emit(changes);
  }

  /** The view stays where it is, also through moments at which its scene did not exist. */
  #travelled(changes: readonly Change[] | null): void {
    const sought = this.#sought ?? {
      owner: this.owner.value,
      selection: this.selection.value,
      asset: this.asset.value,
    };
    this.#sought = this.inPast ? sought : null;
    // A project that has lost its last scene still has scenes in its past.
    const wanted = sought.owner ?? (this.inPast ? this.#firstScene() : null);
    const owner = this.#holdsObjects(wanted) ? wanted : null;
    if (changes && owner === this.owner.value) this.stage.note(changes);
    else this.stage.open(this.document, owner);
    this.hovered.set(null);
    this.owner.set(owner);
    this.asset.set(this.document.get(sought.asset)?.id ?? null);
    this.selection.set(sought.selection.filter((id) => this.#isHere(id)));
    if (!this.inPast) this.#dropDeleted();
    this.changed.emit(changes);
  }

  #dropDeleted(): void {
    const owner = this.owner.value;
    if (!this.#holdsObjects(owner)) {
      const next = this.#firstScene();
      if (owner) this.notices.tell({ tone: "info", title: "What you were looking at has been deleted" });
      if (next !== owner) this.#show(next);
    }
    this.#keepAssets(this.assets.value);
    this.selection.set(this.selection.value.filter((id) => this.#isHere(id)));
  }

  /** Selects those that exist. */
  #keepAssets(ids: readonly Id[]): void {
    this.assets.set([...new Set(ids)].filter((id) => this.document.get(id)));
    this.asset.set(this.assets.value.at(-1) ?? null);
  }

  #isHere(id: Id): boolean {
    const item = find(this.document, id);
    return item !== undefined && lineage(item).at(-1)?.record.place.owner === this.owner.value;
  }

  #holdsObjects(id: Id | null): id is Id {
    const record = this.document.get(id);
    return record?.type === "asset" && kindOf(record).holds_objects;
  }

  /** A new project's empty scene stands before the levels that were imported into it. */
  #firstScene(): Id | null {
    const scenes = this.document.assets("scene");
    return (scenes.find(({ id }) => this.document.entries(id, "object").length > 0) ?? scenes[0])?.id ?? null;
  }
}
