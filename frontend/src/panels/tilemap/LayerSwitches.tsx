// The lock and the eye of a layer.

import { Eye, EyeOff, Lock, LockOpen } from "lucide-react";
import type { MouseEvent } from "react";
import { recordName } from "../../model/document/records";
import type { Values } from "../../model/scene/values";
import { useWorkbench } from "../workbench";

export function LayerSwitches({ layer: { record, props } }: { layer: Values }) {
  const { editor } = useWorkbench();
  const toggle = (key: "enabled" | "locked", verb: string) => ({
    className: "icon",
    title: verb,
    "aria-label": `${verb} ${recordName(record)}`,
    disabled: !editor.canEdit,
    onClick: (event: MouseEvent) => {
      event.stopPropagation();
      void editor.run({ type: "set", ids: [record.id], props: { [key]: !props[key] } });
    },
  });
  return (
    <>
      <button type="button" {...toggle("locked", props.locked ? "Unlock" : "Lock")}>
        {props.locked ? <Lock /> : <LockOpen className="faint" />}
      </button>
      <button type="button" {...toggle("enabled", props.enabled ? "Hide" : "Show")}>
        {props.enabled ? <Eye /> : <EyeOff />}
      </button>
    </>
  );
}
