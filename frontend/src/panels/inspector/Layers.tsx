// The layers of a tilemap, the frontmost first. Each unfolds into its properties.

import { Eye, EyeOff, Lock, LockOpen, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { withKeys } from "../../model/document/props";
import { type Id, recordName } from "../../model/document/records";
import { Resolver, type Values } from "../../model/scene/values";
import { DraftField } from "../../ui/DraftField";
import { counted } from "../../ui/numbers";
import { Chevron, toggled } from "../Chevron";
import { freeName } from "../edits";
import { useWorkbench } from "../workbench";
import { Properties } from "./Properties";
import { RowButton } from "./RowButton";
import { SPELLINGS } from "./spellings";

const LIKE_ITS_NEIGHBOUR = ["grid", "cell_width", "cell_height", "hex_side", "stagger_axis", "stagger_index", "z"];

export function Layers({ tilemap }: { tilemap: Id }) {
  const { editor } = useWorkbench();
  const { document } = editor;
  const [unfolded, setUnfolded] = useState<ReadonlySet<Id>>(new Set());
  const resolver = new Resolver(document);
  const layers = document.children(tilemap, "layer").map((layer) => resolver.values(layer));
  layers.sort((one, other) => (one.props.z as number) - (other.props.z as number)).reverse();
  const placements = document.placements(tilemap).size;
  // A new layer lines up with the frontmost, and stands before it.
  const add = () => {
    const props = withKeys(layers[0]?.stored ?? {}, (key) => LIKE_ITS_NEIGHBOUR.includes(key));
    void editor.run({
      type: "create_layer",
      tilemap,
      name: freeName(
        "Layer",
        layers.map(({ record }) => record),
      ),
      props,
    });
  };
  return (
    <section className="parts" aria-label="Layers">
      <header className="line">
        <h3 className="grow">{layers.length > 0 ? "Layers" : "No layers"}</h3>
        <RowButton verb="Add" of="a layer" onClick={add}>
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
  const toggle = (key: "enabled" | "locked", verb: string) => ({
    className: "icon",
    title: verb,
    "aria-label": `${verb} ${name}`,
    disabled: !editor.canEdit,
    onClick: () => editor.run({ type: "set", ids: [record.id], props: { [key]: !props[key] } }),
  });
  return (
    <>
      <div className="row part">
        <Chevron open={open} onToggle={fold} />
        <button type="button" className="quiet grow" aria-expanded={open} onClick={fold}>
          <span className={props.enabled ? "clip" : "clip muted"}>{name}</span>
        </button>
        <span className="muted">{counted(editor.document.cells(record.id).filled, "cell")}</span>
        <button type="button" {...toggle("locked", props.locked ? "Unlock" : "Lock")}>
          {props.locked ? <Lock /> : <LockOpen className="faint" />}
        </button>
        <button type="button" {...toggle("enabled", props.enabled ? "Hide" : "Show")}>
          {props.enabled ? <Eye /> : <EyeOff />}
        </button>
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
