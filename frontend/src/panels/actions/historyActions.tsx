// The actions that look into the past.

import { kindOf } from "../../model/document/kinds";
import { recordName } from "../../model/document/records";
import { Dialog } from "../../ui/Dialog";
import { PicturesDialog } from "../history/changes/PicturesDialog";
import { askToFork } from "../history/momentMenu";
import { MomentForm } from "../history/past/MomentChooser";
import { RestoreDialog } from "../history/past/RestoreDialog";
import { NO_FILTER } from "../history/timeline/filter";
import { selectedSubject } from "../history/timeline/subject";
import { NameVersionDialog } from "../history/versions/VersionDialogs";
import type { Workbench } from "../workbench";
import type { Action, Layout } from "./action";
import { hasScene } from "./conditions";

const inPast = ({ editor }: Workbench) => editor.inPast;
const momentOf = ({ live }: Workbench) => live.past.wanted.value ?? live.seq;

export const HISTORY_ACTIONS = forMembers({
  showHistory: {
    label: "Show history",
    keys: ["H"],
    run: ({ editor, history }) => {
      const subject = selectedSubject(editor);
      const record = editor.document.get(editor.asset.value ?? (subject ? null : editor.owner.value));
      // A scene's history is that of all that is in it.
      const isScene = record && kindOf(record).holds_objects && (subject?.ids.length ?? 1) === 1;
      const scene = isScene ? { ids: [record.id], name: recordName(record) } : null;
      history.filter.set({ ...NO_FILTER, ...(scene ? { scene } : { subject }) });
      history.turnTo("timeline");
    },
  },
  blame: {
    label: "Who changed this",
    keys: ["B"],
    checked: ({ history }) => history.blames.value,
    run: ({ history }) => history.blames.set(!history.blames.value),
  },
  blameCells: {
    label: "Who painted a cell",
    keys: ["Shift+B"],
    when: hasScene,
    checked: ({ history }) => history.blamesCells.value,
    run: ({ history }) => history.blamesCells.set(!history.blamesCells.value),
  },
  goToMoment: {
    label: "Go to a moment…",
    keys: ["Shift+H"],
    run: ({ dialog, closeDialog, live }) => {
      const go = (seq: number | null) => {
        closeDialog();
        live.past.go(seq);
      };
      dialog.set(
        <Dialog title="Go to a moment" onClose={closeDialog}>
          <MomentForm offersNow onChoose={go} />
        </Dialog>,
      );
    },
  },
  earlier: {
    label: "One event earlier",
    keys: [","],
    repeats: true,
    when: (bench) => momentOf(bench) > 0,
    run: (bench) => bench.live.past.go(momentOf(bench) - 1),
  },
  later: {
    label: "One event later",
    keys: ["."],
    repeats: true,
    when: inPast,
    run: (bench) => bench.live.past.go(momentOf(bench) + 1 < bench.live.seq ? momentOf(bench) + 1 : null),
  },
  backToNow: { label: "Back to now", keys: ["N"], when: inPast, run: ({ history }) => history.backToNow() },
  nameVersion: {
    label: "Name a version…",
    keys: ["Mod+Alt+S"],
    when: ({ editor }) => editor.mayEdit,
    run: ({ dialog, live }) => dialog.set(<NameVersionDialog seq={live.past.wanted.value} />),
  },
  versions: { label: "Versions", run: ({ history }) => history.turnTo("versions") },
  restore: {
    label: "Restore this moment…",
    when: ({ editor }) => editor.inPast && editor.mayEdit,
    run: (bench) => {
      const seq = momentOf(bench);
      bench.dialog.set(<RestoreDialog seq={seq} version={bench.history.versions.at(seq)} />);
    },
  },
  fork: { label: "Fork from this moment…", run: (bench) => askToFork(bench, momentOf(bench)) },
  compare: {
    label: "Compare",
    run: ({ history, live }) => {
      const seq = live.past.wanted.value;
      if (seq === null) history.turnTo("changes");
      else history.compare(seq, null);
    },
  },
  comparePictures: {
    label: "Before and after pictures…",
    when: ({ history }) => Boolean(history.comparison.value?.found.value.diff?.scene),
    run: ({ history, dialog }) => {
      const comparison = history.comparison.value;
      const { diff, scene } = comparison?.found.value ?? {};
      if (diff && scene) dialog.set(<PicturesDialog diff={diff} scene={scene} endsNow={comparison?.end === null} />);
    },
  },
  stopComparing: {
    label: "Stop comparing",
    when: ({ history }) => history.comparison.value !== null,
    run: ({ history }) => history.stopComparing(),
  },
});

/** A guest sees only the present. */
function forMembers<Name extends string>(actions: Record<Name, Action>): Record<Name, Action> {
  const guarded = Object.entries<Action>(actions).map(([name, action]) => [
    name,
    { ...action, when: (bench: Workbench) => !bench.guest && (action.when?.(bench) ?? true) },
  ]);
  return Object.fromEntries(guarded);
}

export const HISTORY_MENUS: Record<string, Layout<keyof typeof HISTORY_ACTIONS>> = {
  History: [
    ...(["showHistory", "blame", "blameCells", "-", "goToMoment", "earlier", "later", "backToNow", "-"] as const),
    ...(["nameVersion", "versions", "restore", "fork", "-", "compare", "comparePictures", "stopComparing"] as const),
  ],
};
