// The edits that ask something first, or that select what they made.

import { KINDS } from "../generated/kinds";
import type * as wire from "../generated/wire";
import { type DocumentRecord, type Id, recordName } from "../model/document/records";
import { objectName } from "../model/scene/objects";
import { newId } from "../sync/ids";
import { NameDialog } from "../ui/Dialog";
import { DeleteAssetDialog } from "./assets/DeleteAssetDialog";
import type { Workbench } from "./workbench";

/** How far a copy lands from its original, in CSS pixels, so that it is seen to be there. */
const COPY_DISTANCE = 16;

export function createAsset(bench: Workbench, kind: wire.CreateAsset["kind"]): void {
  const { label, holds_objects } = KINDS[kind];
  const initial = freeName(label, bench.editor.document.assets(kind));
  askName(bench, `New ${kind}`, "Create", initial, async (name) => {
    const id = newId();
    if (!(await bench.editor.run({ type: "create_asset", kind, name, new_id: id }))) return;
    if (holds_objects) bench.editor.open(id);
    bench.editor.selectAsset(id);
  });
}

export function renameSelected(bench: Workbench): void {
  const { editor } = bench;
  const asset = editor.document.get(editor.asset.value);
  const [first] = editor.selected;
  if (asset) rename(bench, [asset.id], recordName(asset));
  else if (first) rename(bench, editor.selection.value, objectName(first));
}

export function rename(bench: Workbench, ids: readonly Id[], initial: string): void {
  askName(bench, "Rename", "Rename", initial, (name) => bench.editor.run({ type: "rename", ids, name }));
}

export function deleteSelected(bench: Workbench): void {
  const { editor } = bench;
  const asset = editor.document.get(editor.asset.value);
  if (asset) bench.dialog.set(<DeleteAssetDialog asset={asset} />);
  else void editor.run({ type: "delete", ids: editor.selection.value });
}

export function duplicateSelected(bench: Workbench): void {
  const { asset, selection, view } = bench.editor;
  const step = Math.ceil(view.reach(COPY_DISTANCE));
  void runAndSelect(bench, {
    type: "duplicate",
    ids: asset.value ? [asset.value] : selection.value,
    dx: step,
    dy: step,
  });
}

export function groupSelected(bench: Workbench): void {
  const { document, owner, selection } = bench.editor;
  const ids = selection.value;
  const initial = freeName("Group", document.children(owner.value, "group"));
  askName(bench, "New group", "Group", initial, (name) => bench.editor.run({ type: "group", ids, name }));
}

export function createContainer(bench: Workbench): void {
  const ids = bench.editor.selection.value;
  const initial = freeName("Container", bench.editor.document.assets("container"));
  askName(bench, "New container", "Create", initial, (name) =>
    runAndSelect(bench, { type: "create_container", ids, name }, []),
  );
}

/** `left` is what the command itself leaves of the selection. One that I have changed or grabbed since is kept. */
async function runAndSelect({ editor }: Workbench, command: wire.Command, left = editor.selection.value) {
  const created = (await editor.run(command))?.created ?? [];
  if (editor.drag.value || !editor.selection.value.every((id) => left.includes(id))) return;
  const made = new Set(created);
  const records = created.flatMap((id) => editor.document.get(id) ?? []);
  const roots = records.filter(({ place }) => place.owner === editor.owner.value && !made.has(place.parent ?? ""));
  if (roots.length > 0) editor.select(roots.map(({ id }) => id));
  else if (records[0]) editor.selectAsset(records[0].id);
}

/** The dialog closes without waiting for the server, which may be out of reach. */
function askName(bench: Workbench, title: string, verb: string, initial: string, use: (name: string) => unknown): void {
  const texts = { title, verb, initial };
  bench.dialog.set(<NameDialog {...texts} onName={(name) => void use(name)} onClose={bench.closeDialog} />);
}

function freeName(stem: string, others: readonly DocumentRecord[]): string {
  const taken = new Set(others.map(recordName));
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}
