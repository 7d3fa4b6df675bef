// Dragging rows of the Assets panel: onto the view to place them, and into folders.

import { type DragEvent, useRef, useState } from "react";
import { kindOf } from "../../model/document/kinds";
import type { DocumentRecord, Id } from "../../model/document/records";
import { Placing } from "../../tools/placing";
import type { Workbench } from "../workbench";
import { movedInto } from "./rows";

export function useAssetDrag(bench: Workbench) {
  const { editor } = bench;
  const dragged = useRef<readonly Id[] | null>(null);
  /** The folder that would take it. Null is the top level. */
  const [aimed, setAimed] = useState<Id | null | undefined>();

  const end = () => {
    dragged.current = null;
    setAimed(undefined);
    bench.placing = null;
    editor.drop.set(null);
  };
  const source = (record: DocumentRecord) => ({
    draggable: editor.canEdit && (record.type === "asset" || record.type === "folder"),
    onDragStart(event: DragEvent<HTMLElement>) {
      if (!editor.assets.value.includes(record.id)) editor.selectAsset(record.id);
      dragged.current = editor.assets.value;
      // Of several, only the one that is held is placed.
      bench.placing = kindOf(record).placeable ? new Placing(editor, record.id) : null;
      event.dataTransfer.effectAllowed = "copyMove";
      event.dataTransfer.setData("application/x-diorama-asset", record.id);
      // The whole row would cover the spot where the object lands.
      event.dataTransfer.setDragImage(event.currentTarget.querySelector(".thumbnail") as Element, -12, -12);
    },
    onDragEnd: end,
  });
  const target = (folder: Id | null) => {
    const moving = () => movedInto(editor.document, dragged.current ?? [], folder);
    const takes = (event: DragEvent) => {
      if (!dragged.current) return false;
      event.stopPropagation();
      const possible = moving().length > 0;
      if (possible) event.preventDefault();
      return possible;
    };
    return {
      onDragOver: (event: DragEvent) => setAimed(takes(event) ? folder : undefined),
      onDragLeave: () => setAimed(undefined),
      onDrop(event: DragEvent) {
        if (takes(event)) void editor.run({ type: "move_to_folder", ids: moving(), folder });
        if (dragged.current) end();
      },
    };
  };
  return { aimed, source, target };
}
