// Teammates' pointers, with their names.

import type * as wire from "../../generated/wire";
import { useWatched } from "../../ui/useWatched";
import { personToken } from "../../viewport/palette";
import { useWorkbench } from "../workbench";

export function Pointers() {
  const { editor, live } = useWorkbench();
  useWatched(live.peers.present);
  useWatched(editor.owner);
  return editor.peersHere.some(({ pointer }) => pointer) && <Layer peers={editor.peersHere} />;
}

/** It renders for each frame of a pan, so it is there only while it has something to show. */
function Layer({ peers }: { peers: readonly wire.Peer[] }) {
  const { editor } = useWorkbench();
  const { zoom } = useWatched(editor.view.viewpoint);
  const { ratio } = useWatched(editor.view.screen);
  const [left, top] = editor.view.origin;
  // Panning moves the layer, so that only a pointer's own movement glides. A new zoom starts a new layer.
  return (
    <div key={zoom} className="pointers" style={{ translate: `${left / ratio}px ${top / ratio}px` }}>
      {peers.map(
        ({ id, name, color, pointer }) =>
          pointer && (
            <div
              key={id}
              className="pointer"
              style={{
                translate: `${(pointer[0] * zoom) / ratio}px ${(pointer[1] * zoom) / ratio}px`,
                "--person": `var(${personToken(color)})`,
              }}
            >
              <svg width="16" height="18" viewBox="0 0 16 18" aria-hidden="true">
                <path d="M1 1v15l4.5-4.5H13z" />
              </svg>
              <span className="clip">{name}</span>
            </div>
          ),
      )}
    </div>
  );
}
