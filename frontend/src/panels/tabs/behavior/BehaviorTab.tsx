// A behavior's tab: its graph of nodes.

import "@xyflow/react/base.css";
import "./behavior.css";
import { Plus } from "lucide-react";
import { useEffect } from "react";
import type { Id } from "../../../model/document/records";
import { around, center } from "../../../model/geometry/boxes";
import type { Point } from "../../../model/geometry/matrix";
import { counted } from "../../../ui/numbers";
import { useWatched } from "../../../ui/useWatched";
import type { View } from "../../../viewport/view";
import { ActionButton } from "../../ActionButton";
import { Blame } from "../../history/blame/Blame";
import { useEditing } from "../../workbench";
import { AssetTab } from "../AssetTab";
import { boxOf } from "./cards";
import { GraphCanvas } from "./GraphCanvas";
import { type GraphEditing, graphOf } from "./graphEditing";
import { fitGraph } from "./useGraphView";

export default function BehaviorTab({ asset }: { asset: Id }) {
  const bench = useEditing();
  const { document, canEdit } = bench.editor;
  const graph = graphOf(bench, asset);
  const nodes = document.children(asset, "graph_node");
  const blames = useWatched(bench.history.blames);
  useWatched(graph.selection);
  const [only, second] = graph.nodes;
  const placed = document.placements(asset).size;

  useEffect(() => {
    // Delete and Ctrl+D are then meant for the row, and no longer for the nodes.
    const left = ({ target }: FocusEvent) => (target as Element).closest?.("[role=tree]") && graph.select([]);
    addEventListener("focusin", left);
    return () => {
      removeEventListener("focusin", left);
      graph.offering.set(null);
    };
  }, [graph]);

  const showAll = (view: View) => {
    const boxes = nodes.map((node) => boxOf(document, node));
    const corners = boxes.flatMap(({ left, top, right, bottom }): Point[] => [
      [left, top],
      [right, bottom],
    ]);
    fitGraph(view, around(corners.length > 0 ? corners : [[0, 0]]));
  };
  // With no node selected, these would fall through to the behavior itself.
  const remove = () => graph.selected.length > 0 && graph.delete();
  const keys = {
    "Mod+A": () => graph.selectAll(),
    "Mod+D": () => graph.nodes.length > 0 && graph.duplicate(),
    Delete: remove,
    Backspace: remove,
  };
  return (
    <AssetTab
      asset={asset}
      extent={null}
      note={`${counted(nodes.length, "node")}, ${placed > 0 ? counted(placed, "placement") : "not placed"}`}
      keys={keys}
      onFit={showAll}
      buttons={
        canEdit && (
          <ActionButton action="addNode" look="quiet">
            <Plus /> Add node
          </ActionButton>
        )
      }
    >
      {(view) => (
        <>
          <GraphCanvas graph={graph} view={view} />
          <Seeking graph={graph} view={view} showAll={showAll} />
          {blames && only && !second && (
            <aside className="side node-blame" aria-label="The selected node">
              <Blame id={only.id} record={only} />
            </aside>
          )}
        </>
      )}
    </AssetTab>
  );
}

/** Shows the whole graph at first, and then each node that is pointed at from elsewhere. */
function Seeking({ graph, view, showAll }: { graph: GraphEditing; view: View; showAll(view: View): void }) {
  const { document } = useEditing().editor;
  const node = document.get(useWatched(graph.sought));
  // biome-ignore lint/correctness/useExhaustiveDependencies: edits must not move the view
  useEffect(() => showAll(view), [view]);
  useEffect(() => {
    if (!node) return;
    const [x, y] = center(boxOf(document, node));
    view.aim(() => ({ x, y, zoom: 1 }));
    graph.sought.set(null);
  }, [node, document, graph, view]);
  return null;
}
