// Questions about the selection that decide whether an action is on offer.

import type { Id } from "../../model/document/records";
import type { SceneObject } from "../../model/scene/objects";
import type { Workbench } from "../workbench";

export const hasScene = ({ editor }: Workbench) => editor.owner.value !== null;
export const hasObjects = ({ editor }: Workbench) => editor.selection.value.length > 0;
export const hasAsset = ({ editor }: Workbench) => editor.asset.value !== null;
/** The content of a placed container can be restructured only in the container. */
export const hasOwnObjects = (bench: Workbench) => all(bench, ({ id }) => !id.includes("/"));
export const hasOwn = (bench: Workbench) => hasAsset(bench) || hasOwnObjects(bench);
export const hasGroup = (bench: Workbench) => sharedGroup(bench) !== null;

export function all({ editor }: Workbench, test: (item: SceneObject) => boolean): boolean {
  const { selected } = editor;
  return selected.length > 0 && selected.every(test);
}

export function sharedGroup(bench: Workbench): Id | null {
  const group = bench.editor.selected[0]?.record.place.group;
  return group && all(bench, (item) => !item.parent && item.record.place.group === group) ? group : null;
}

/** The group whose members are the selection. */
export function wholeGroup(bench: Workbench): Id | null {
  const group = sharedGroup(bench);
  const { document, selection } = bench.editor;
  return group && document.members(group).length === selection.value.length ? group : null;
}
