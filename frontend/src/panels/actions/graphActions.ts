// The actions that a behavior's tab adds, and those that it takes over while it is seen.

import { heldNodes } from "../clipboard/copying";
import { type GraphEditing, seenGraph } from "../tabs/behavior/graphEditing";
import type { Workbench } from "../workbench";
import type { Action } from "./action";
import { EDIT_ACTIONS } from "./editActions";
import { HISTORY_ACTIONS } from "./historyActions";

const hasNodes = (graph: GraphEditing) => graph.nodes.length > 0;
const hasAny = (graph: GraphEditing) => graph.selected.length > 0;

export const GRAPH_ACTIONS = {
  addNode: inGraph({ label: "Add node…", keys: ["Shift+A"], edits: true, when: () => false, run() {} }, (graph) =>
    graph.offer(),
  ),
  cut: inGraph(EDIT_ACTIONS.cut, (graph) => graph.cut(), hasNodes),
  copy: inGraph(EDIT_ACTIONS.copy, (graph) => graph.copy(), hasNodes),
  paste: inGraph(
    EDIT_ACTIONS.paste,
    (graph) => graph.paste(),
    (_, bench) => heldNodes(bench) !== undefined,
  ),
  duplicate: inGraph(EDIT_ACTIONS.duplicate, (graph) => graph.duplicate(), hasNodes),
  delete: inGraph(EDIT_ACTIONS.delete, (graph) => graph.delete(), hasAny),
  selectAll: inGraph(EDIT_ACTIONS.selectAll, (graph) => graph.selectAll()),
  deselect: inGraph(EDIT_ACTIONS.deselect, (graph) => graph.select([]), hasAny),
  showHistory: inGraph(
    HISTORY_ACTIONS.showHistory,
    (graph) => graph.showHistory(),
    (graph, { editor, guest }) => !guest && (hasAny(graph) || editor.asset.value === graph.behavior),
  ),
} satisfies Record<string, Action>;

/** Unless a graph is seen and `applies`, the action does what it does elsewhere. */
function inGraph(
  action: Action,
  run: (graph: GraphEditing) => unknown,
  applies: (graph: GraphEditing, bench: Workbench) => boolean = () => true,
): Action {
  const taker = (bench: Workbench) => {
    const graph = seenGraph(bench);
    return graph && applies(graph, bench) ? graph : null;
  };
  return {
    ...action,
    when: (bench) => taker(bench) !== null || (action.when?.(bench) ?? true),
    run(bench) {
      const graph = taker(bench);
      if (graph) run(graph);
      else action.run(bench);
    },
  };
}
