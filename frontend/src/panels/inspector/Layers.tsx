// The layers of a tilemap, the frontmost first. Each unfolds into its properties.

import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { type Id, recordName } from "../../model/document/records";
import { Resolver, type Values } from "../../model/scene/values";
import { DraftField } from "../../ui/DraftField";
import { counted } from "../../ui/numbers";
import { Chevron, toggled } from "../Chevron";
import { LayerSwitches } from "../tilemap/LayerSwitches";
import { addLayer } from "../tilemap/layerEdits";
import { useWorkbench } from "../workbench";
import { Properties } from "./Properties";
import { RowButton } from "./RowButton";
import { SPELLINGS } from "./spellings";

export function Layers({ tilemap }: { tilemap: Id }) {
  const bench = useWorkbench();
  const { document } = bench.editor;
  const [unfolded, setUnfolded] = useState<ReadonlySet<Id>>(new Set());
  const resolver = new Resolver(document);
  const layers = document.children(tilemap, "layer").map((layer) => resolver.values(layer));
  layers.sort((one, other) => (one.props.z as number) - (other.props.z as number)).reverse();
  const placements = document.placements(tilemap).size;
  return (
    <section className="parts" aria-label="Layers">
      <header className="line">
        <h3 className="grow">{layers.length > 0 ? "Layers" : "No layers"}</h3>
        <RowButton verb="Add" of="a layer" onClick={() => addLayer(bench, tilemap)}>
          <Plus />
        </RowButton>
      </header>
      {placements > 1 && <p className="muted">Edits here show in all {placements} placements.</p>}
      {layers.map((layer) => {
        const { id } = layer.record;
        return <Layer key={id} layer={layer} open={unfolded.has(id)} fold={() => setUnfolded(toggled(unfolded, id))} />;
      })}
    </section>
  );
}

function Layer({ layer, open, fold }: { layer: Values; open: boolean; fold(): void }) {
  const { editor } = useWorkbench();
  const { record, props } = layer;
  const name = recordName(record);
  return (
    <>
      <div className="row part">
        <Chevron open={open} onToggle={fold} />
        <button type="button" className="quiet grow" aria-expanded={open} onClick={fold}>
          <span className={props.enabled ? "clip" : "clip muted"}>{name}</span>
        </button>
        <span className="muted">{counted(editor.document.cells(record.id).filled, "cell")}</span>
        <LayerSwitches layer={layer} />
      </div>
      {open && (
        <section className="part-properties" aria-label={name}>
          <div className="properties">
            <div className="property">
              <span className="muted">Name</span>
              <div className="control">
                <DraftField
                  label="Layer name"
                  text={name}
                  disabled={!editor.canEdit}
                  read={SPELLINGS.name.read}
                  onCommit={(typed) => editor.run({ type: "rename", ids: [record.id], name: typed })}
                />
              </div>
              <RowButton verb="Delete" of={name} onClick={() => editor.run({ type: "delete", ids: [record.id] })}>
                <Trash2 />
              </RowButton>
            </div>
          </div>
          <Properties ids={[record.id]} targets={[layer]} />
        </section>
      )}
    </>
  );
}
