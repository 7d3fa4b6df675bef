// Where the selected objects come from and where they hang: the link to their asset, and the Parent menu.

import { type Id, recordName } from "../../model/document/records";
import { objectName, type SceneObject } from "../../model/scene/objects";
import { type Choice, Picker } from "../../ui/Picker";
import { openAsset } from "../actions/tabActions";
import { KindIcon } from "../KindIcon";
import { listRequests } from "../listRequests";
import { useWorkbench } from "../workbench";
import { objectChoices } from "./objectChoices";

export function Lineage({ items }: { items: readonly SceneObject[] }) {
  const bench = useWorkbench();
  const { editor } = bench;
  const [first] = items;
  const ids = items.map(({ id }) => id);
  const { scene } = editor.stage;
  if (!first || !scene) return null;
  const asset =
    items.every(({ record }) => record.asset === first.record.asset) && editor.document.get(first.record.asset);
  const parent = first.parent && scene.get(first.parent.id);
  const mixed = items.some((item) => item.parent?.id !== parent?.id);

  const parents = (): Choice[] => {
    const below = new Set(ids.flatMap((id) => scene.subtree(id)));
    return objectChoices(scene, (item) => !below.has(item) && !isContent(item.id));
  };

  return (
    <div className="properties">
      {asset && (
        <div className="property">
          <span className="muted">Asset</span>
          <div className="control">
            <button
              type="button"
              className="quiet link"
              title="Click to find it in Assets, double-click to open it"
              onClick={() => listRequests(bench).flash.emit(asset.id)}
              onDoubleClick={() => openAsset(bench, asset.id)}
              onKeyDown={(event) => event.key === "Enter" && openAsset(bench, asset.id)}
            >
              <KindIcon kind={asset.kind} />
              <span className="clip">{recordName(asset)}</span>
            </button>
          </div>
        </div>
      )}
      <div className="property">
        <span className="muted">Parent</span>
        <div className="control">
          <Picker
            label="Parent"
            shown={mixed ? "Mixed" : parent ? objectName(parent) : "None"}
            disabled={!editor.canEdit || ids.some(isContent)}
            choices={parents}
            onPick={(id) => (mixed || id !== (parent?.id ?? null)) && editor.run({ type: "reparent", ids, parent: id })}
          />
        </div>
      </div>
    </div>
  );
}

function isContent(id: Id): boolean {
  return id.includes("/");
}
