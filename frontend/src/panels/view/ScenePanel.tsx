// The Scene tab: its header bar and the view.

import "./view.css";
import { ChevronDown, Maximize } from "lucide-react";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { recordName } from "../../model/document/records";
import { ButtonMenu, PointerMenu } from "../../ui/Menu";
import { useWatched } from "../../ui/useWatched";
import { personToken } from "../../viewport/palette";
import { previewedCamera } from "../../viewport/shaders/shading";
import { zoomLabel } from "../../viewport/zoom";
import { ActionButton } from "../ActionButton";
import { CommentButton } from "../comments/CommentButton";
import { Pins } from "../comments/Pins";
import { createAsset } from "../edits";
import { Hint } from "../Hint";
import { HistoryOnScene } from "../history/HistoryOnScene";
import { KindIcon } from "../KindIcon";
import { objectMenu, zoomMenu } from "../menus";
import { TilemapPanel } from "../tilemap/TilemapPanel";
import { useEditing, useWorkbench } from "../workbench";
import { cursorFor } from "./cursors";
import { EyeMenu } from "./EyeMenu";
import { mountCanvases } from "./mountCanvases";
import { Pointers } from "./Pointers";
import { listenToPointer } from "./pointerInput";
import { ShaderWarning } from "./ShaderWarning";
import { SnapBar } from "./SnapBar";

export function ScenePanel() {
  return (
    <div className="panel">
      <header className="bar view-bar">
        <OwnerMenu />
        <SnapBar />
        <ZoomMenu />
        <ActionButton action="fit" look="quiet">
          <Maximize /> Fit
        </ActionButton>
        <EyeMenu />
        <CommentButton />
      </header>
      <div className="beside-view">
        <div className="stage">
          <Surface />
          <Advice />
          <HistoryOnScene />
          <Pointers />
          <Following />
          <CameraShader />
          <Pins />
        </div>
        <TilemapPanel />
      </div>
    </div>
  );
}

function Surface() {
  const bench = useWorkbench();
  const surface = useRef<HTMLDivElement>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => mountCanvases(surface.current as HTMLElement, bench, () => setFailed(true)), [bench]);
  useEffect(() => listenToPointer(surface.current as HTMLElement, bench), [bench]);
  const { name } = useWatched(bench.toolbox.state);
  const grip = useWatched(bench.editor.grip);
  const { painting } = bench.toolbox;
  const paints = useSyncExternalStore(painting.changed.subscribe, () => painting.active);
  return (
    <>
      <PointerMenu entries={() => objectMenu(bench)}>
        <div
          ref={surface}
          className="surface"
          role="application"
          aria-label="View"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
          tabIndex={0}
          data-tool={name}
          data-painting={paints || undefined}
          data-cursor={cursorFor(bench.editor.gizmo, grip)}
        />
      </PointerMenu>
      {failed && (
        <div className="advice covering" role="alert">
          <Hint title="The scene cannot be drawn">
            Diorama needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its
            settings, or use another browser. The panels and the server's preview still work.
          </Hint>
        </div>
      )}
    </>
  );
}

function OwnerMenu() {
  const { editor } = useEditing();
  const owner = editor.document.get(editor.owner.value);
  const entriesOf = (kind: "scene" | "container") =>
    editor.document.assets(kind).map((asset) => ({ label: recordName(asset), run: () => editor.open(asset.id) }));
  const entries = () => {
    const containers = entriesOf("container");
    return [...entriesOf("scene"), ...(containers.length > 0 ? [{ label: "Containers", entries: containers }] : [])];
  };
  return (
    <div className="line grow">
      {owner && (
        <ButtonMenu entries={entries}>
          <button type="button" className="quiet owner" title="Open another scene">
            <KindIcon kind={owner.kind} />
            <span className="clip">{recordName(owner)}</span>
            <ChevronDown />
          </button>
        </ButtonMenu>
      )}
      {owner?.kind === "container" && <span className="muted clip">Edits here show in every placement</span>}
    </div>
  );
}

function ZoomMenu() {
  const bench = useWorkbench();
  const { view } = bench.editor;
  // Only the zoom, so that a pan renders nothing.
  const zoom = useSyncExternalStore(view.viewpoint.subscribe, () => view.zoom);
  return (
    <ButtonMenu entries={() => zoomMenu(bench)}>
      <button type="button" className="quiet" title="Zoom">
        {zoomLabel(zoom)}
        <ChevronDown />
      </button>
    </ButtonMenu>
  );
}

function CameraShader() {
  const { scene } = useEditing().editor.stage;
  return <ShaderWarning shader={scene && previewedCamera(scene)?.props.shader} />;
}

function Following() {
  const { editor, live } = useWorkbench();
  const following = useWatched(editor.following);
  const leader = useWatched(live.peers.present).find(({ id }) => id === following);
  if (!leader) return null;
  return (
    <div className="following" style={{ "--person": `var(${personToken(leader.color)})` }}>
      <span className="clip">Following {leader.name}</span>
    </div>
  );
}

function Advice() {
  const bench = useEditing();
  const { editor } = bench;
  const owner = editor.owner.value;
  const dropping = useWatched(editor.drop) !== null;
  if (!owner) {
    return (
      <div className="advice covering">
        <Hint title={editor.inPast ? "This scene did not exist at this moment" : "This project has no scene"}>
          {editor.canEdit && (
            <button type="button" className="primary" onClick={() => createAsset(bench, "scene")}>
              New scene…
            </button>
          )}
        </Hint>
      </div>
    );
  }
  if (dropping || !editor.canEdit || editor.document.entries(owner).length > 0) return null;
  const hasSprites = editor.document.assets("sprite").length > 0;
  return (
    <div className="advice">
      <Hint title="Nothing here yet">
        {hasSprites
          ? "Drag a sprite from Assets to place it."
          : "Drop image files on the window to get sprites, or a folder of Tiled or LDtk levels to import them."}
      </Hint>
    </div>
  );
}
