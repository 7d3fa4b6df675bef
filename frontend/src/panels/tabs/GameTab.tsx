// The Game tab: a run, or else the active scene standing still, through its main camera.

import { useEffect, useRef, useState } from "react";
import { type Id, recordName } from "../../model/document/records";
import { objectName } from "../../model/scene/objects";
import { settingsOf } from "../../model/settings";
import { newId } from "../../sync/ids";
import type { Editor } from "../../tools/editor";
import { useWatched } from "../../ui/useWatched";
import { type Camera, mainCamera } from "../../viewport/gameView";
import { View } from "../../viewport/view";
import { Hint } from "../Hint";
import { KindIcon } from "../KindIcon";
import { PlayControls, Players } from "../play/PlayControls";
import { RunStage } from "../play/RunStage";
import { NoWebGl, useZoom } from "../play/RunView";
import { usePlaying } from "../play/usePlaying";
import { GameScaleSelect } from "../settings/GameScaleSelect";
import { ShaderWarning } from "../view/ShaderWarning";
import { useEditing, useWorkbench } from "../workbench";
import { mountGame } from "./mountGame";

export function GameTab() {
  const bench = usePlaying();
  const [[view, runView]] = useState(() => [new View(), new View()] as const);
  const [failed, setFailed] = useState(false);
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => mountGame(host.current as HTMLElement, bench, view, () => setFailed(true)), [bench, view]);
  const seen = useWatched(bench.tabs.active) === "game";
  const run = bench.editor.inPast ? null : bench.playing.run.value;
  return (
    <div className="panel">
      <header className="bar game-bar">
        {seen && (
          <>
            <PlayControls />
            {run ? <RunHeader view={runView} /> : <Header view={view} />}
            <GameScaleSelect />
          </>
        )}
      </header>
      <div className="stage">
        <div ref={host} className="surface" role="img" aria-label="Game view" aria-hidden={run !== null} />
        {run ? <RunStage run={run} view={runView} /> : seen && <Cover view={view} failed={failed} />}
      </div>
    </div>
  );
}

function RunHeader({ view }: { view: View }) {
  const { editor, playing } = usePlaying();
  const { status } = playing;
  const scene = editor.document.get(status?.run.scene);
  const camera = useCamera();
  return (
    <>
      <div className="line grow">
        {scene && <span className="clip">{recordName(scene)}</span>}
        <span className="run-state muted" role="status" aria-label="Run state">
          {status
            ? status.run.paused
              ? `Paused at tick ${status.tick}`
              : "Playing"
            : playing.active
              ? "Starting…"
              : "Stopped"}
        </span>
        {scene && !camera && scene.id === editor.owner.value && editor.canEdit && (
          <button
            type="button"
            className="quiet"
            title="Without a camera, the game looks at the middle of the level"
            onClick={() => addCamera(editor, scene.id)}
          >
            <KindIcon kind="camera" /> Add a camera
          </button>
        )}
      </div>
      {status && <Players status={status} />}
      {status && <Zoom view={view} />}
    </>
  );
}

function Zoom({ view }: { view: View }) {
  const zoom = useZoom(view);
  const scale = settingsOf(useEditing().editor.document).game_scale;
  return ["auto", "fit"].includes(scale) && <span className="muted">{Math.round(zoom * 1000) / 10}%</span>;
}

/** While the Game tab is seen, the editor has the active scene open. */
function useCamera(): Camera | undefined {
  const { editor, tabs } = useEditing();
  const { scene } = editor.stage;
  return scene?.owner === tabs.scene.value ? mainCamera(scene.objects) : undefined;
}

function Header({ view }: { view: View }) {
  const { editor, tabs } = useWorkbench();
  const camera = useCamera();
  const scene = editor.document.get(tabs.scene.value);
  return (
    <>
      <div className="line grow">
        {scene && <span className="clip">{recordName(scene)}</span>}
        {camera && (
          <button
            type="button"
            className="quiet shrinking muted"
            title="Select the main camera"
            onClick={() => editor.select([camera.id])}
          >
            <KindIcon kind="camera" />
            <span className="clip">{`${objectName(camera)}, ${camera.props.width} × ${camera.props.height}`}</span>
          </button>
        )}
      </div>
      {camera && <Zoom view={view} />}
    </>
  );
}

/** Hides what lies outside the camera's frame or, if there is nothing to show, says why. */
function Cover({ view, failed }: { view: View; failed: boolean }) {
  const { editor, tabs } = useWorkbench();
  const camera = useCamera();
  const { x, y, zoom } = useWatched(view.viewpoint);
  const { ratio } = useWatched(view.screen);
  const scene = tabs.scene.value;
  if (camera && !failed) {
    const [left, top] = view.origin;
    const { width, height } = camera.props;
    const css = (pixels: number) => Math.round(pixels) / ratio;
    const corner = { left: css(left + (x - width / 2) * zoom), top: css(top + (y - height / 2) * zoom) };
    return (
      <>
        <div className="letterbox" style={{ ...corner, width: css(width * zoom), height: css(height * zoom) }} />
        <ShaderWarning shader={camera.props.shader} />
      </>
    );
  }
  return (
    <div className="advice covering">
      {failed ? (
        <NoWebGl />
      ) : (
        <Hint title={scene ? "This scene has no enabled camera" : "This project has no scene"}>
          The game shows what the first enabled camera of the active scene sees.
          {scene && editor.canEdit && (
            <button type="button" className="primary" onClick={() => addCamera(editor, scene)}>
              Add a camera
            </button>
          )}
        </Hint>
      )}
    </div>
  );
}

/** It looks at what the Scene tab is centred on. */
async function addCamera(editor: Editor, into: Id): Promise<void> {
  const { x, y } = editor.view.viewpoint.value;
  const known = editor.document.assets("camera").find(({ props }) => props.enabled !== false)?.id;
  const [asset, placed] = [known ?? newId(), newId()];
  const creating = known ? [] : [{ type: "create_asset", kind: "camera", name: "Camera", new_id: asset } as const];
  const placing = {
    type: "place",
    into,
    asset,
    props: { x: Math.round(x), y: Math.round(y) },
    new_id: placed,
  } as const;
  if (await editor.run({ type: "batch", label: "Add a camera", commands: [...creating, placing] }))
    editor.select([placed]);
}
