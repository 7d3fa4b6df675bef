// The layers of a tilemap, the frontmost first. Each unfolds into its properties.

import { Plus } from "lucide-react";
import type { Id } from "../../model/document/records";
import { Resolver } from "../../model/scene/values";
import { counted } from "../../ui/numbers";
import { LayerSwitches } from "../tilemap/LayerSwitches";
import { addLayer } from "../tilemap/layerEdits";
import { useWorkbench } from "../workbench";
import { Part } from "./Part";
import { RowButton } from "./RowButton";

export function Layers({ tilemap }: { tilemap: Id }) {
  const bench = useWorkbench();
  const { document } = bench.editor;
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
      {layers.map((layer) => (
        <Part key={layer.record.id} part={layer} noun="Layer">
          <span className="muted">{counted(document.cells(layer.record.id).filled, "cell")}</span>
          <LayerSwitches layer={layer} />
        </Part>
      ))}
    </section>
  );
}
