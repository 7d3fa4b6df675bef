// The panel beside the view while a tilemap is selected: its layers, the tools, and the palette.

import "./tilemap.css";
import { X } from "lucide-react";
import { useLayoutEffect, useRef, useState, useSyncExternalStore } from "react";
import { type Id, recordName } from "../../model/document/records";
import { newId } from "../../sync/ids";
import type { Subject } from "../../tools/painting/painting";
import { useWatched } from "../../ui/useWatched";
import { Hint } from "../Hint";
import { KindIcon } from "../KindIcon";
import { useWorkbench } from "../workbench";
import { LayerList } from "./LayerList";
import { PaintSource } from "./PaintSource";
import { Sash, storedWidth } from "./Sash";
import { ToolBar } from "./ToolBar";
import { usePainting } from "./usePainting";

export function TilemapPanel() {
  const { editor, toolbox, showsTilemap } = useWorkbench();
  const subject = useWatched(toolbox.painting.subject);
  const wanted = useWatched(showsTilemap) && subject !== null;
  const [open, setOpen] = useState(wanted);
  // In the middle of a drag, a view that changed its size would throw what is being dragged.
  const waits = useSyncExternalStore(toolbox.state.subscribe, () => open !== wanted && toolbox.busy);
  if (open !== wanted && !waits) setOpen(wanted);
  const owner = useWatched(editor.owner);

  const [width, setWidth] = useState(storedWidth);
  const panel = useRef<HTMLElement>(null);
  const before = useRef({ width: 0, owner });
  // The view keeps its middle as it narrows. That is undone, so that the scene stays where it is on screen.
  useLayoutEffect(() => {
    const now = { width: open && width ? (panel.current?.offsetWidth ?? 0) : 0, owner };
    const grown = now.width - before.current.width;
    if (grown !== 0 && owner === before.current.owner && !editor.following.value) {
      editor.view.pan([(grown / 2) * editor.view.screen.value.ratio, 0]);
    }
    before.current = now;
  }, [editor, open, width, owner]);

  return (
    open && (
      <section ref={panel} className="tilemap-panel" aria-label="Tilemap" style={{ width }}>
        <Sash width={width} onWidth={setWidth} />
        {subject && <Contents {...subject} />}
      </section>
    )
  );
}

function Contents({ tilemap, placement }: Subject) {
  const { showsTilemap } = useWorkbench();
  const painting = usePainting();
  const { editor } = painting;
  const record = editor.document.get(tilemap);
  const close = () => {
    painting.kit.tool.set(null);
    showsTilemap.set(false);
  };
  const reason = editor.mayEdit ? "The past cannot be painted." : "You can view this tilemap, but not paint it.";
  const status = editor.canEdit ? painting.obstacle : reason;
  return (
    <>
      <header className="bar">
        <KindIcon kind="tilemap" />
        <strong className="clip grow">{record && recordName(record)}</strong>
        <button type="button" className="icon" aria-label="Close the tilemap panel" title="Close" onClick={close}>
          <X />
        </button>
      </header>
      <LayerList />
      {!placement && <Unplaced tilemap={tilemap} />}
      {placement && !painting.layer && <Hint title="No layers">Add one with + to paint.</Hint>}
      {painting.easel && <ToolBar />}
      {painting.easel && <PaintSource tilemap={tilemap} />}
      <p className="paint-status" role="status">
        {status}
      </p>
    </>
  );
}

function Unplaced({ tilemap }: { tilemap: Id }) {
  const { editor, tabs } = useWorkbench();
  const { document } = editor;
  const [elsewhere] = document.placements(tilemap);
  const owner = document.get(document.get(elsewhere)?.place.owner);
  const into = editor.owner.value;
  const place = () => {
    const id = newId();
    void editor.run({ type: "place", into: into as Id, asset: tilemap, new_id: id });
    editor.select([id]);
  };
  const visit = () => {
    tabs.open(owner?.id ?? "");
    editor.select([elsewhere as Id]);
  };
  return (
    <Hint title="Not in this scene">
      A tilemap is painted where it is placed.
      {owner && (
        <button type="button" onClick={visit}>
          <span className="clip">Open {recordName(owner)}</span>
        </button>
      )}
      {into && editor.canEdit && (
        <button type="button" className={owner ? undefined : "primary"} onClick={place}>
          Place it here
        </button>
      )}
    </Hint>
  );
}
