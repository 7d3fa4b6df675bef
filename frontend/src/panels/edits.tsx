// The edits that ask something first, or that select what they made.

import { KINDS } from "../generated/kinds";
import type * as wire from "../generated/wire";
import { type DocumentRecord, type Id, recordName } from "../model/document/records";
import { valuesOf } from "../model/scene/values";
import { newId } from "../sync/ids";
import { NameDialog } from "../ui/Dialog";
import { wholeGroup } from "./actions/conditions";
import { openAsset } from "./actions/tabActions";
import { type Creatable, creation } from "./assets/creation";
import { DeleteAssetDialog } from "./assets/DeleteAssetDialog";
import { listRequests } from "./listRequests";
import { GroupDialog } from "./objects/GroupDialog";
import type { Workbench } from "./workbench";

/** How far a copy lands from its original, in CSS pixels, so that it is seen to be there. */
const COPY_DISTANCE = 16;

export function createAsset(bench: Workbench, kind: Creatable): void {
  const { editor } = bench;
  const { label, holds_objects, record } = KINDS[kind];
  const others = [...editor.document.records.values()].filter((other) => other.kind === kind && other.type === record);
  askName(bench, `New ${kind}`, "Create", freeName(label, others), async (name) => {
    const id = newId();
    if (!(await editor.run(creation(kind, name, id, editor.document.get(editor.asset.value))))) return;
    if (holds_objects || ["behavior", "menu", "shader"].includes(kind)) openAsset(bench, id);
    else editor.selectAsset(id);
  });
}

export function renameSelected(bench: Workbench): void {
  const { assets, selection } = bench.editor;
  const group = selection.value.length > 1 ? wholeGroup(bench) : null;
  rename(bench, group ? [group] : [...assets.value, ...selection.value]);
}

/** In its row if it is one thing and that is in sight, and otherwise in a dialog. */
export function rename(bench: Workbench, ids: readonly Id[]): void {
  const [first = "", second] = ids;
  if (!second && [...listRequests(bench).renamers].some((begin) => begin(first))) return;
  const initial = String(valuesOf(bench.editor.document, first)?.props.name ?? "");
  askName(bench, "Rename", "Rename", initial, (name) => bench.editor.run({ type: "rename", ids, name }));
}

export function addColliders(bench: Workbench): void {
  const commands = bench.editor.selected.flatMap(({ id: parent, kind }) => {
    const id = newId();
    const add = { type: "add_collider", parent, new_id: id } as const;
    return kind === "sprite" ? [add, { type: "fit_to_sprite", ids: [id] } as const] : [add];
  });
  const { selected } = bench.editor;
  const label =
    selected.length === 1 ? `Add a collider to ${selected[0]?.props.name}` : `Add ${selected.length} colliders`;
  void runAndSelect(bench, { type: "batch", commands, label });
}

export function deleteSelected(bench: Workbench): void {
  const { editor } = bench;
  const assets = editor.assets.value.flatMap((id) => editor.document.get(id) ?? []);
  if (assets.length > 0) bench.dialog.set(<DeleteAssetDialog assets={assets} />);
  else void editor.run({ type: "delete", ids: editor.selection.value });
}

export function duplicateSelected(bench: Workbench): void {
  const { assets, selection, view } = bench.editor;
  const step = Math.ceil(view.reach(COPY_DISTANCE));
  void runAndSelect(bench, {
    type: "duplicate",
    ids: [...assets.value, ...selection.value],
    dx: step,
    dy: step,
  });
}

export function groupSelected(bench: Workbench): void {
  const { document, owner, selection } = bench.editor;
  const ids = selection.value;
  const initial = freeName("Group", document.children(owner.value, "group"));
  bench.dialog.set(<GroupDialog ids={ids} initial={initial} />);
}

export function createContainer(bench: Workbench): void {
  const ids = bench.editor.selection.value;
  const initial = freeName("Container", bench.editor.document.assets("container"));
  askName(bench, "New container", "Create", initial, (name) =>
    runAndSelect(bench, { type: "create_container", ids, name }, []),
  );
}

/** `left` is what the command itself leaves of the selection. One that I have changed or grabbed since is kept. */
export async function runAndSelect({ editor }: Workbench, command: wire.Command, left = editor.selection.value) {
  const created = (await editor.run(command))?.created ?? [];
  if (editor.drag.value || !editor.selection.value.every((id) => left.includes(id))) return;
  const made = new Set(created);
  const records = created.flatMap((id) => editor.document.get(id) ?? []);
  const roots = records.filter(({ place }) => place.owner === editor.owner.value && !made.has(place.parent ?? ""));
  if (roots.length > 0) editor.select(roots.map(({ id }) => id));
  else editor.selectAssets(records.flatMap(({ id, type }) => (type === "asset" ? id : [])));
}

/** The dialog closes without waiting for the server, which may be out of reach. */
export function askName(
  bench: Workbench,
  title: string,
  verb: string,
  initial: string,
  use: (name: string) => unknown,
): void {
  const texts = { title, verb, initial };
  bench.dialog.set(<NameDialog {...texts} onName={(name) => void use(name)} onClose={bench.closeDialog} />);
}

export function freeName(stem: string, others: readonly DocumentRecord[]): string {
  const taken = new Set(others.map(recordName));
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}
