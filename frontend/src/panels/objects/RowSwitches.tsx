// The lock and the eye at the end of an object's row. The menus do the same by keyboard, so they take no focus.

import { Eye, EyeOff, Lock, LockOpen } from "lucide-react";
import type { SceneObject } from "../../model/scene/objects";
import { keepFromRow } from "../../ui/keepFromRow";
import { useWorkbench } from "../workbench";

export function RowSwitches({ item: { id, props } }: { item: SceneObject }) {
  const { editor } = useWorkbench();
  const toggle = (key: "locked" | "enabled", verb: string, usual: boolean) => ({
    ...keepFromRow,
    className: usual ? "icon switch usual" : "icon switch",
    title: verb,
    "aria-label": verb,
    tabIndex: -1,
    disabled: !editor.canEdit,
    onClickCapture: () => void editor.run({ type: "set", ids: [id], props: { [key]: !props[key] } }),
  });
  return (
    <>
      <button type="button" {...toggle("locked", props.locked ? "Unlock" : "Lock", !props.locked)}>
        {props.locked ? <Lock /> : <LockOpen />}
      </button>
      <button type="button" {...toggle("enabled", props.enabled ? "Disable" : "Enable", props.enabled)}>
        {props.enabled ? <Eye /> : <EyeOff />}
      </button>
    </>
  );
}
