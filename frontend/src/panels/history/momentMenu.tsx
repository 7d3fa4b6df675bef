// What can be done with an event, and with the moment that it left.

import type * as wire from "../../generated/wire";
import type { MenuEntry } from "../../ui/Menu";
import { ForkDialog } from "../audit/ForkDialog";
import type { Workbench } from "../workbench";
import { RevertDialog } from "./changes/RevertDialog";
import type { Entry } from "./entries";
import { RestoreDialog } from "./past/RestoreDialog";
import { NameVersionDialog } from "./versions/VersionDialogs";

export function eventMenu(bench: Workbench, event: Entry): MenuEntry[] {
  const { history, dialog, editor } = bench;
  return [
    { label: "What it changed", run: () => history.showEvent(event.seq) },
    { label: "Revert…", disabled: !editor.mayEdit, run: () => dialog.set(<RevertDialog event={event} />) },
    "separator",
    ...momentMenu(bench, event.seq),
  ];
}

export function momentMenu(bench: Workbench, seq: number, version?: wire.VersionInfo): MenuEntry[] {
  const { history, live } = bench;
  const shown = live.past.shown.value ?? seq;
  const withShown = {
    label: "Compare with the moment shown",
    run: () => history.compare(Math.min(seq, shown), Math.max(seq, shown)),
  };
  return [
    { label: "View this moment", run: () => live.past.go(seq) },
    { label: "Compare with now", run: () => history.compare(seq, null) },
    ...(shown === seq ? [] : [withShown]),
    "separator",
    ...keepingMenu(bench, seq, version),
  ];
}

/** The ways to keep a moment or to bring it back. */
export function keepingMenu(bench: Workbench, seq: number, version?: wire.VersionInfo): MenuEntry[] {
  const { dialog, editor } = bench;
  const disabled = !editor.mayEdit;
  return [
    ...(version
      ? []
      : [{ label: "Name a version…", disabled, run: () => dialog.set(<NameVersionDialog seq={seq} />) }]),
    { label: "Restore…", disabled, run: () => dialog.set(<RestoreDialog seq={seq} version={version} />) },
    { label: "Fork from here…", run: () => askToFork(bench, seq) },
  ];
}

export function askToFork(bench: Workbench, seq: number): void {
  const { project, live, history, dialog, closeDialog } = bench;
  const version = history.versions.at(seq)?.name;
  dialog.set(<ForkDialog project={project} name={live.name.value} seq={seq} version={version} onClose={closeDialog} />);
}
