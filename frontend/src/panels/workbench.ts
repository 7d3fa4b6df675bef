// What the panels of one open project share.

import { createContext, type ReactElement, useContext } from "react";
import type * as wire from "../generated/wire";
import type { Change } from "../model/document/changes";
import type { Id } from "../model/document/records";
import type { LiveProject } from "../sync/liveProject";
import { Emitter, Watched } from "../sync/watched";
import { Editor } from "../tools/editor";
import type { Placing } from "../tools/placing";
import { Toolbox } from "../tools/toolbox";
import { reportUndo } from "../tools/undoReports";
import { useWatched } from "../ui/useWatched";
import { Commenting } from "./comments/commenting";
import { History } from "./history/history";
import { Playing } from "./play/playing";
import { Tabs } from "./tabs/tabs";

const MOVES_SHOW_WITHIN_MILLISECONDS = 500;

export type ViewPopoverName = "eye" | "snapping";

export class Workbench {
  readonly editor: Editor;
  readonly toolbox: Toolbox;
  readonly tabs: Tabs;
  readonly comments: Commenting;
  readonly history: History;
  readonly playing: Playing;
  /** The panels are to go back to where they stood at first. */
  readonly layoutReset = new Emitter();
  /** A menu entry asks for one of the panels in the view's header. */
  readonly popoverWanted = new Emitter<ViewPopoverName>();
  readonly dialog = new Watched<ReactElement | null>(null);
  /** The rows of the Scene objects panel that are open. */
  readonly unfolded = new Watched<ReadonlySet<Id>>(new Set());
  /** The tilemap panel opens when a tilemap is selected. */
  readonly showsTilemap = new Watched(true);
  /** Files that are still to be uploaded. */
  readonly uploading = new Watched(0);
  /** Rises when the document has changed: at once for my edits, and at most once a frame for teammates'. */
  readonly revision = new Watched(0);
  /** The asset whose row is being dragged. */
  placing: Placing | null = null;
  #frame: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly project: string,
    readonly account: wire.Account,
    readonly live: LiveProject,
    owner: Id | null,
    /** Opened by a share link: there is only the present project, with no history, members, comments or exports. */
    readonly guest = false,
  ) {
    this.editor = new Editor(live, owner);
    this.toolbox = new Toolbox(this.editor);
    this.tabs = new Tabs(this.editor, `tabs.${account.actor_id}.${project}`);
    const noteView = () => this.toolbox.painting.seen.set(this.tabs.showsObjects);
    for (const source of [this.tabs.active, this.tabs.container]) source.subscribe(noteView);
    noteView();
    this.comments = new Commenting(this.editor, project, account.actor_id);
    if (!guest) this.comments.threads.follow();
    this.history = new History(project, this.editor);
    this.playing = new Playing(project, this.tabs, this.editor.notices);
    live.accepted.subscribe((accepted) => reportUndo(this.editor, this.tabs, accepted));
    this.editor.changed.subscribe((changes) => {
      if (changes?.every((change) => movesAnother(change, this.editor.selection.value))) {
        this.#timer ??= setTimeout(() => this.#revise(), MOVES_SHOW_WITHIN_MILLISECONDS);
      } else this.#frame ??= requestAnimationFrame(() => this.#revise());
    });
    this.editor.edited.subscribe(() => this.#revise());
    live.past.changed.subscribe(() => this.#revise());
    this.editor.owner.subscribe(() => this.unfolded.set(new Set()));
  }

  readonly closeDialog = (): void => this.dialog.set(null);

  #revise(): void {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.revision.set(this.revision.value + 1);
  }
}

/** The view shows that at once. The panels hardly show it at all, and cost more to render than the view does. */
function movesAnother(change: Change, selection: readonly Id[]): boolean {
  return change.op === "set" && (change.key === "x" || change.key === "y") && !selection.includes(change.id);
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const bench = useContext(WorkbenchContext);
  if (!bench) throw new Error("This component belongs inside an open project");
  return bench;
}

/** The workbench, for a component that shows the document, the open scene or the selection. */
export function useEditing(): Workbench {
  const bench = useWorkbench();
  useWatched(bench.revision);
  useWatched(bench.live.status);
  useWatched(bench.live.past.wanted);
  useWatched(bench.editor.owner);
  useWatched(bench.editor.selection);
  useWatched(bench.editor.asset);
  useWatched(bench.editor.assets);
  return bench;
}
