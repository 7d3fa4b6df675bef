// Over a run's last picture, why it is over.

import { CircleStop, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type * as wire from "../../generated/wire";
import { showGraphNode } from "../tabs/behavior/showing";
import { useEditing } from "../workbench";

/** The children are further buttons. */
export function Ending({ stopped, children }: { stopped: wire.StoppedFrame; children?: ReactNode }) {
  const bench = useEditing();
  const { cause, message, behavior, node } = stopped;
  const { document } = bench.editor;
  return (
    <div className="run-ending" role="alert" data-cause={cause}>
      <div className="line">
        {cause === "player" ? <CircleStop /> : <TriangleAlert />}
        <strong>
          {cause === "player" ? message : cause === "game" ? "The run has stopped" : "The game cannot go on"}
        </strong>
      </div>
      {cause !== "player" && <p>{message}</p>}
      <div className="line">
        {behavior && node && document.get(behavior) && document.get(node) && (
          <button type="button" className="primary" onClick={() => showGraphNode(bench, behavior, node, message)}>
            Show the node
          </button>
        )}
        {children}
      </div>
    </div>
  );
}
