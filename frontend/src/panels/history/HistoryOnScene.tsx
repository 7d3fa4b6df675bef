// What History lays over the view: a comparison's colours, and who painted a cell.

import { useWatched } from "../../ui/useWatched";
import { useWorkbench } from "../workbench";
import { CellBlame } from "./blame/CellBlame";
import { DiffOnScene } from "./changes/DiffOnScene";

export function HistoryOnScene() {
  const { history } = useWorkbench();
  const comparison = useWatched(history.comparison);
  const blamesCells = useWatched(history.blamesCells);
  return (
    <div className="history-on-scene">
      {blamesCells && <CellBlame />}
      {comparison && <DiffOnScene comparison={comparison} />}
    </div>
  );
}
