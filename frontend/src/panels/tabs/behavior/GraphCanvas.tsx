// The surface on which a graph is drawn and edited, by React Flow.

import {
  Background,
  type Connection,
  type Edge,
  type OnConnectEnd,
  ReactFlow,
  type SelectionChange,
  SelectionMode,
} from "@xyflow/react";
import { type MouseEvent, useEffect, useRef } from "react";
import type { Point } from "../../../model/geometry/matrix";
import { connectable, type Ends, typeOf } from "../../../model/scene/graphs";
import { PointerMenu } from "../../../ui/Menu";
import { useWatched } from "../../../ui/useWatched";
import type { View } from "../../../viewport/view";
import { ActionButton } from "../../ActionButton";
import { Hint } from "../../Hint";
import { useEditing } from "../../workbench";
import { GRID } from "./cards";
import { useFlowItems } from "./flowItems";
import type { GraphEditing } from "./graphEditing";
import { graphMenu } from "./graphMenu";
import { NodeCard } from "./NodeCard";
import { NodeList } from "./NodeList";
import { LEAST_ZOOM, MOST_ZOOM, useGraphView } from "./useGraphView";
import { useNodeDrag } from "./useNodeDrag";

const NODE_TYPES = { card: NodeCard };
const SNAP: [number, number] = [GRID, GRID];
const MIDDLE_BUTTON = [1];
const ADDING_KEYS = ["Shift", "Control", "Meta"];

export function GraphCanvas({ graph, view }: { graph: GraphEditing; view: View }) {
  const bench = useEditing();
  const { document, canEdit } = bench.editor;
  const stage = useRef<HTMLDivElement>(null);
  const seen = useWatched(bench.tabs.active) === graph.behavior;
  const offering = useWatched(graph.offering);
  useWatched(graph.selection);
  useWatched(graph.fault);
  const viewing = useGraphView(view, stage);
  const { dragged, onMoves } = useNodeDrag(graph);
  const { nodes, edges } = useFlowItems(document, graph, dragged);
  const { x, y, zoom } = viewing.viewport;
  useEffect(() => {
    graph.middle = [view.viewpoint.value.x, view.viewpoint.value.y];
  });

  const focus = () => stage.current?.querySelector<HTMLElement>(".react-flow")?.focus({ preventScroll: true });
  const inGraph = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { left, top } = (stage.current as HTMLElement).getBoundingClientRect();
    return view.toWorld([clientX - left, clientY - top]);
  };
  const isOwn = ({ target }: MouseEvent) => stage.current?.contains(target as Node);
  const isMenuOpen = () => stage.current?.dataset.state === "open";
  const onSelections = (changes: readonly SelectionChange[]) => {
    const dropped = new Set(changes.flatMap(({ id, selected }) => (selected ? [] : id)));
    const taken = changes.flatMap(({ id, selected }) => (selected ? id : []));
    if (changes.length > 0)
      graph.select([...graph.selected.flatMap(({ id }) => (dropped.has(id) ? [] : id)), ...taken]);
  };
  const aimMenu = (_: MouseEvent, { id }: { id: string }) => graph.selection.value.includes(id) || graph.select([id]);
  const onConnectEnd: OnConnectEnd = (event, { fromHandle: from, toHandle }) => {
    const touch = "changedTouches" in event ? (event.changedTouches[0] as Touch) : event;
    const node = document.get(from?.nodeId);
    const under = window.document.elementFromPoint(touch.clientX, touch.clientY);
    if (!from || !node || toHandle || !under?.matches(".react-flow__pane")) return;
    const side = from.type === "source" ? "output" : "input";
    const port = typeOf(node)[`${side}s`].find(({ key }) => key === from.id);
    if (port) graph.offer({ at: inGraph(touch), from: { node: node.id, side, port } });
  };

  return (
    <PointerMenu entries={() => graphMenu(bench, graph)}>
      <div
        ref={stage}
        className="stage graph"
        onPointerMove={(event) => isOwn(event) && !isMenuOpen() && Object.assign(graph, { pointer: inGraph(event) })}
        onPointerLeave={() => isMenuOpen() || Object.assign(graph, { pointer: null })}
        onContextMenuCapture={(event) => {
          // A field keeps the browser's own menu.
          if (!isOwn(event) || (event.target as Element).matches("input, textarea")) event.stopPropagation();
          else graph.pointer = inGraph(event);
          if ((event.target as Element).matches(".react-flow__pane")) graph.select([]);
        }}
      >
        <ReactFlow
          {...viewing}
          id={graph.behavior}
          aria-label="Graph"
          tabIndex={0}
          nodes={nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          forceColorMode="dark"
          minZoom={LEAST_ZOOM}
          maxZoom={MOST_ZOOM}
          snapToGrid
          snapGrid={SNAP}
          nodesDraggable={canEdit}
          nodesConnectable={canEdit}
          panOnDrag={MIDDLE_BUTTON}
          selectionOnDrag
          selectionMode={SelectionMode.Partial}
          zoomOnDoubleClick={false}
          connectOnClick={false}
          // React Flow listens for its keys in the whole window, also while this tab is hidden.
          deleteKeyCode={null}
          selectionKeyCode={null}
          zoomActivationKeyCode={null}
          panActivationKeyCode={seen ? "Space" : null}
          multiSelectionKeyCode={seen ? ADDING_KEYS : null}
          isValidConnection={(edge) => connectable(document, graph.behavior)(endsOf(edge))}
          onConnect={(connection) => graph.connect(endsOf(connection))}
          onConnectEnd={onConnectEnd}
          onNodesChange={(changes) => {
            onSelections(changes.getByType("select"));
            onMoves(changes.getByType("position"));
          }}
          onEdgesChange={(changes) => onSelections(changes.getByType("select"))}
          onNodeContextMenu={aimMenu}
          onEdgeContextMenu={aimMenu}
        >
          <Background gap={3 * GRID} />
        </ReactFlow>
        {nodes.length === 0 && (
          <div className="advice">
            <Hint title="This behavior has no nodes">
              {canEdit && (
                <>
                  Start with an event, such as On tick, and drag from its port to add what happens next.
                  <ActionButton action="addNode" look="primary">
                    Add a node
                  </ActionButton>
                </>
              )}
            </Hint>
          </div>
        )}
        {offering && (
          <NodeList
            graph={graph}
            offering={offering}
            anchor={[offering.at[0] * zoom + x, offering.at[1] * zoom + y]}
            onClosed={focus}
          />
        )}
      </div>
    </PointerMenu>
  );
}

function endsOf({ source, sourceHandle, target, targetHandle }: Connection | Edge): Ends {
  return { from_node: source, from_port: sourceHandle ?? "", to_node: target, to_port: targetHandle ?? "" };
}
