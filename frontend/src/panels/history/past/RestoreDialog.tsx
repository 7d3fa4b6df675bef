// Restoring the project, or one asset, to a moment, after showing what that would change.

import { useCallback, useEffect, useState } from "react";
import type * as wire from "../../../generated/wire";
import { kindOf } from "../../../model/document/kinds";
import { type Id, recordName } from "../../../model/document/records";
import { answer } from "../../../sync/api";
import { newId } from "../../../sync/ids";
import { ConfirmDialog } from "../../../ui/Dialog";
import { type Choice, Picker } from "../../../ui/Picker";
import { Problem } from "../../../ui/Problem";
import { KindIcon } from "../../KindIcon";
import { api } from "../../server";
import { useEditing } from "../../workbench";
import { DryRunList } from "../changes/DifferenceList";
import { useSettled } from "../useSettled";

export function RestoreDialog({ seq, version }: { seq: number; version?: wire.VersionInfo }) {
  const { project, editor, live, history, closeDialog } = useEditing();
  const [asset, setAsset] = useState<Id | null>(null);
  const [cameFrom] = useState(live.past.wanted.value);
  // The moment shows behind the dialog, and its assets are the ones to choose from.
  useEffect(() => live.past.go(seq), [live, seq]);
  const then = live.past.shown.value === seq ? editor.document : null;
  const tried = useSettled(
    useCallback(async () => {
      const params = { path: { project }, query: { seq, asset } };
      // A second try after a lost answer must not restore twice.
      return { id: newId(), ...(await answer(api.GET("/api/v1/projects/{project}/restores/dry-run", { params }))) };
    }, [project, seq, asset]),
  );
  const dryRun = tried.current ? tried.value : undefined;
  const moment = version?.name ?? `event ${seq}`;
  const chosen = then?.get(asset);
  const what = chosen ? recordName(chosen) : "the project";

  const choices = (): Choice[] => [
    { id: null, label: "The whole project" },
    ...(then?.assets() ?? [])
      .toSorted((one, other) => Number(other.kind === "scene") - Number(one.kind === "scene"))
      .map((one) => ({
        id: one.id,
        label: recordName(one),
        note: kindOf(one).label,
        icon: <KindIcon kind={one.kind} />,
      })),
  ];
  const restore = async () => {
    const body = { id: dryRun?.id, asset, ...(version ? { version: version.id } : { seq }) };
    const done = await answer(api.POST("/api/v1/projects/{project}/restores", { params: { path: { project } }, body }));
    closeDialog();
    history.backToNow();
    editor.notices.tell(
      done.seq === null
        ? { tone: "info", title: "There was nothing to restore" }
        : { tone: "info", title: `Restored ${what} to ${moment}`, details: ["Undo takes it back."] },
    );
  };
  const close = () => {
    if (editor.inPast) live.past.go(cameFrom);
    closeDialog();
  };

  return (
    <ConfirmDialog
      title={`Restore to ${moment}`}
      verb="Restore"
      tone="primary"
      disabled={!dryRun?.differences.length}
      onConfirm={restore}
      onClose={close}
    >
      <div className="line">
        <span className="muted">What to restore</span>
        <Picker
          label="What to restore"
          shown={chosen ? what : "The whole project"}
          disabled={!then}
          choices={choices}
          onPick={setAsset}
        />
      </div>
      <p>
        This puts {what} back as it was, for everybody.{" "}
        {chosen && "Whatever it needs that has been deleted returns too. Other assets stay as they are. "}
        It adds one event to the history, so nothing is lost and you can undo it.
      </p>
      <Problem error={tried.error} />
      {!tried.error && <DryRunList dryRun={dryRun} nothing="It is the same now as it was then." />}
    </ConfirmDialog>
  );
}
