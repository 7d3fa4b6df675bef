// Buttons for what is often done to the selected objects: aligning several, and fitting colliders.

import * as icons from "lucide-react";
import { ActionButton } from "../ActionButton";
import { ACTIONS } from "../actions";
import { isEnabled } from "../actions/action";
import { useWorkbench } from "../workbench";

const ARRANGING = [
  ["alignLeft", icons.AlignStartVertical],
  ["alignCenter", icons.AlignCenterVertical],
  ["alignRight", icons.AlignEndVertical],
  ["alignTop", icons.AlignStartHorizontal],
  ["alignMiddle", icons.AlignCenterHorizontal],
  ["alignBottom", icons.AlignEndHorizontal],
  ["distributeX", icons.AlignHorizontalDistributeCenter],
  ["distributeY", icons.AlignVerticalDistributeCenter],
] as const;

export function SelectionTools() {
  const bench = useWorkbench();
  const { selected } = bench.editor;
  const hasBody = selected.every(({ kind }) => kind === "sprite" || kind === "rigidbody");
  return (
    <>
      {isEnabled(bench, ACTIONS.alignLeft) && (
        <div className="tools">
          {ARRANGING.map(([action, Icon]) => (
            <ActionButton key={action} action={action} look="icon">
              <Icon />
            </ActionButton>
          ))}
        </div>
      )}
      {hasBody && isEnabled(bench, ACTIONS.addCollider) && (
        <div className="tools">
          <ActionButton action="addCollider">
            <icons.SquareDashed /> Add collider
          </ActionButton>
        </div>
      )}
      {isEnabled(bench, ACTIONS.fitToSprite) && (
        <div className="tools">
          <ActionButton action="fitToSprite">
            <icons.Scan /> Fit to sprite
          </ActionButton>
        </div>
      )}
    </>
  );
}
