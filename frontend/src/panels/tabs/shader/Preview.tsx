// Beside a shader's code: what it does to the game's picture, and the names that it can use.

import { Pause, Play } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { sameValue } from "../../../model/document/props";
import type { Id } from "../../../model/document/records";
import { objectName } from "../../../model/scene/objects";
import { Watched } from "../../../sync/watched";
import { readsTime } from "../../../viewport/shaders/source";
import { useEditing } from "../../workbench";
import { activeCamera, windowOf } from "../activeCamera";
import { mountPreview, type Previewed } from "./mountPreview";

const NAMES = {
  "picture(at)": "the colour that the camera sees at a place",
  uv: "this pixel's place, from 0 at the top left to 1",
  resolution: "the camera's size in world pixels",
  time: "seconds since the game began",
  color: "the result, which main() sets",
};

/** `code` is blank if it does not compile. */
export function Preview({ shader, code }: { shader: Id; code: string }) {
  const bench = useEditing();
  const { editor } = bench;
  const host = useRef<HTMLDivElement>(null);
  const [paused, setPaused] = useState(() => matchMedia("(prefers-reduced-motion)").matches);
  const [shown] = useState(() => new Watched<Previewed>({ code, running: false }, sameValue));
  const moves = readsTime(code);
  useEffect(() => shown.set({ code, running: moves && !paused }), [shown, code, moves, paused]);
  useEffect(() => mountPreview(host.current as HTMLElement, bench, shown), [bench, shown]);
  const camera = activeCamera(bench);
  const { width, height } = windowOf(camera);
  return (
    <aside className="shader-side" aria-label="Preview">
      <div
        ref={host}
        className="shader-preview"
        role="img"
        aria-label="Shaded picture"
        style={{ "--shape": width / height }}
      />
      <div className="stack">
        <div className="line">
          <span className="muted grow clip">
            {camera ? `Through ${objectName(camera)}` : "A test card: the scene has no camera"}
          </span>
          {moves && (
            <button
              type="button"
              className="icon"
              aria-label={paused ? "Run time" : "Stop time"}
              title={paused ? "Run time" : "Stop time"}
              onClick={() => setPaused(!paused)}
            >
              {paused ? <Play /> : <Pause />}
            </button>
          )}
          {camera && (
            <label className="line">
              <input
                type="checkbox"
                checked={camera.props.shader === shader}
                disabled={!editor.canEdit}
                onChange={({ target }) =>
                  editor.run({ type: "set", ids: [camera.id], props: { shader: target.checked ? shader : null } })
                }
              />
              Use on this camera
            </label>
          )}
        </div>
        <dl>
          {Object.entries(NAMES).map(([name, meaning]) => (
            <div key={name}>
              <dt className="mono">{name}</dt>
              <dd className="muted">{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    </aside>
  );
}
