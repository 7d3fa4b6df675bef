// The tilemap's layers, the frontmost first: choosing the one to paint, and renaming, reordering and deleting them.

import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-react";
import { type DragEvent, type KeyboardEvent, useEffect, useRef, useState } from "react";
import { type Id, recordName } from "../../model/document/records";
import { PointerMenu } from "../../ui/Menu";
import { RenameField } from "../../ui/RenameField";
import { ActionButton } from "../ActionButton";
import { RowButton } from "../inspector/RowButton";
import { entries } from "../menus";
import { useWorkbench } from "../workbench";
import { LayerSwitches } from "./LayerSwitches";
import { restackLayer } from "./layerEdits";
import { usePainting } from "./usePainting";

export function LayerList() {
  const bench = useWorkbench();
  const painting = usePainting();
  const { editor, layers, layer: current } = painting;
  const [renamed, setRenamed] = useState<Id | null>(null);
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);
  const list = useRef<HTMLUListElement>(null);
  const chosen = current?.record.id;
  useEffect(() => {
    if (chosen) list.current?.querySelector("[data-chosen]")?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  const rename = (id: Id) => editor.canEdit && setRenamed(id);
  const remove = (id: Id) => editor.canEdit && editor.run({ type: "delete", ids: [id] });
  const menu = () => {
    const own = (label: string, keys: string, run: (id: Id) => unknown) => ({
      ...{ label, keys, disabled: !chosen || !editor.canEdit },
      run: () => chosen && run(chosen),
    });
    return entries(bench, [
      own("Rename…", "F2", rename),
      own("Delete", "Delete", remove),
      "-",
      "raiseLayer",
      "lowerLayer",
      "addLayer",
    ]);
  };
  const onKeyDown = (event: KeyboardEvent, id: Id, place: number) => {
    const by = event.shiftKey ? undefined : { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const rows = list.current?.querySelectorAll<HTMLElement>("button.grow") ?? [];
    const goTo = (other: number) => {
      rows[other]?.focus();
      painting.chooseLayer(layers[other]?.record.id ?? id);
    };
    // With a tool in hand the key is about cells. Without one, it would take the whole tilemap.
    const deletes = ["Delete", "Backspace"].includes(event.key) && !painting.active;
    if (event.key === "F2") rename(id);
    else if (by) goTo(place + by);
    else if (!deletes) return;
    else if (!event.repeat && remove(id)) goTo(rows[place + 1] ? place + 1 : place - 1);
    event.preventDefault();
  };
  const dragging = (place: number) => ({
    draggable: editor.canEdit && renamed === null,
    "data-drop": drag?.to === place && drag.from !== place ? (place < drag.from ? "before" : "after") : undefined,
    onDragStart(event: DragEvent) {
      event.dataTransfer.setData("application/x-diorama-layer", "");
      setDrag({ from: place, to: place });
    },
    onDragOver(event: DragEvent) {
      if (!drag) return;
      event.preventDefault();
      if (drag.to !== place) setDrag({ ...drag, to: place });
    },
    onDrop: () => drag && restackLayer(painting, layers[drag.from]?.record.id ?? "", place),
    onDragEnd: () => setDrag(null),
  });

  return (
    <section className="layer-list">
      <header className="bar">
        <h3 className="grow">Layers</h3>
        <ActionButton action="raiseLayer" look="icon">
          <ArrowUp />
        </ActionButton>
        <ActionButton action="lowerLayer" look="icon">
          <ArrowDown />
        </ActionButton>
        {chosen && (
          <RowButton verb="Delete" of="the layer" onClick={() => remove(chosen)}>
            <Trash2 />
          </RowButton>
        )}
        <ActionButton action="addLayer" look="icon">
          <Plus />
        </ActionButton>
      </header>
      <PointerMenu entries={menu}>
        <ul ref={list} aria-label="Layers to paint">
          {layers.map((layer, place) => {
            const { id } = layer.record;
            const name = recordName(layer.record);
            const endRename = (typed: string | null) => {
              setRenamed(null);
              if (typed) void editor.run({ type: "rename", ids: [id], name: typed });
            };
            return (
              <li
                key={id}
                className="row part"
                data-chosen={id === chosen || undefined}
                onContextMenu={() => painting.chooseLayer(id)}
                {...dragging(place)}
              >
                {id === renamed ? (
                  <RenameField name={name} onEnd={endRename} />
                ) : (
                  <button
                    type="button"
                    className="quiet grow"
                    aria-current={id === chosen}
                    title="Double-click to rename, drag to reorder"
                    onClick={() => painting.chooseLayer(id)}
                    onDoubleClick={() => rename(id)}
                    onKeyDown={(event) => onKeyDown(event, id, place)}
                  >
                    <span className={layer.props.enabled ? "clip" : "clip muted"}>{name}</span>
                  </button>
                )}
                <LayerSwitches layer={layer} />
              </li>
            );
          })}
        </ul>
      </PointerMenu>
    </section>
  );
}
