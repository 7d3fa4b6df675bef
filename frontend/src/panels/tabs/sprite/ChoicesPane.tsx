// Beside a sprite: the frames or tiles that its animation can use.

import { recordName } from "../../../model/document/records";
import { VirtualList } from "../../../ui/VirtualList";
import { PictureThumbnail } from "../../assets/Thumbnail";
import { Hint } from "../../Hint";
import { useWorkbench } from "../../workbench";
import type { Animation, Step } from "./animation";

const COLUMNS = 4;
const CELL = 50;

export function ChoicesPane({ animation, onChange }: { animation: Animation; onChange(steps: Step[]): void }) {
  const { editor, tabs } = useWorkbench();
  const source = editor.document.get(animation.source);
  const choices = animation.choices();
  const choice = (step: Step) => {
    const { label, picture } = animation.describe(step);
    return (
      <button
        key={step}
        type="button"
        className="quiet"
        aria-label={`Add ${label}`}
        title={`${label}. Alt-click to show it alone.`}
        disabled={!editor.canEdit}
        onClick={({ altKey }) => onChange(altKey ? [step] : [...animation.steps, step])}
      >
        <PictureThumbnail shown={picture} size={40} />
      </button>
    );
  };
  return (
    <aside className="side" aria-label="Frames to choose from">
      <h3 className="line">{choices.length > 0 ? "Click to add a step" : "Frames"}</h3>
      {choices.length > 0 ? (
        <VirtualList count={Math.ceil(choices.length / COLUMNS)} rowHeight={CELL} keyOf={(row) => row}>
          {(row) => <div className="choices">{choices.slice(row * COLUMNS, (row + 1) * COLUMNS).map(choice)}</div>}
        </VirtualList>
      ) : (
        <Hint title={source ? "Nothing to animate with" : "This sprite has no picture"}>
          {source ? `Cut ${recordName(source)} into frames first.` : "Choose its texture or tileset in the Inspector."}
        </Hint>
      )}
      {source && (
        <footer>
          <button type="button" onClick={() => tabs.open(source.id)}>
            Open {source.kind}
          </button>
          <button type="button" disabled={!editor.canEdit || choices.length === 0} onClick={() => onChange(choices)}>
            Use all
          </button>
        </footer>
      )}
    </aside>
  );
}
