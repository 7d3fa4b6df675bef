// The terrains of a tileset, in their sets. The Tileset tab gives them to tiles.

import { Plus } from "lucide-react";
import { Fragment } from "react";
import { type Id, recordName } from "../../model/document/records";
import { Resolver } from "../../model/scene/values";
import { newId } from "../../sync/ids";
import { askName, freeName } from "../edits";
import { useWorkbench, type Workbench } from "../workbench";
import { Part } from "./Part";
import { RowButton } from "./RowButton";

/** New terrains take them in turn. */
const COLORS = ["#4caf50", "#c98f4e", "#3d8bff", "#f0c45c", "#b49cff", "#ff7373", "#a0a5b1"];

export function TerrainSets({ tileset }: { tileset: Id }) {
  const bench = useWorkbench();
  const { document } = bench.editor;
  const resolver = new Resolver(document);
  const sets = document.children(tileset, "terrain_set");
  return (
    <section className="parts" aria-label="Terrains">
      <header className="line">
        <h3 className="grow">{sets.length > 0 ? "Terrains" : "No terrains"}</h3>
        <RowButton verb="Add" of="a set of terrains" onClick={() => addTerrain(bench, tileset, null)}>
          <Plus />
        </RowButton>
      </header>
      {sets.map((set) => (
        <Fragment key={set.id}>
          <Part part={resolver.values(set)} noun="Set">
            <RowButton
              verb="Add"
              of={`a terrain to ${recordName(set)}`}
              onClick={() => addTerrain(bench, tileset, set.id)}
            >
              <Plus />
            </RowButton>
          </Part>
          {document.children(set.id, "terrain").map((record) => {
            const terrain = resolver.values(record);
            return (
              <Part key={record.id} part={terrain} noun="Terrain" depth={1}>
                <span className="chip" style={{ background: String(terrain.props.color) }} />
              </Part>
            );
          })}
        </Fragment>
      ))}
    </section>
  );
}

/** Without a set, it is the first of a new one. */
function addTerrain(bench: Workbench, tileset: Id, set: Id | null): void {
  const { editor } = bench;
  const others = set ? editor.document.children(set, "terrain") : [];
  const setName = freeName("Terrains", editor.document.children(tileset, "terrain_set"));
  askName(bench, "New terrain", "Create", freeName("Terrain", others), (name) => {
    const terrain_set = set ?? newId();
    const first = set ? [] : [{ type: "create_terrain_set", tileset, name: setName, new_id: terrain_set } as const];
    const terrain = {
      type: "create_terrain",
      terrain_set,
      name,
      props: { color: COLORS[others.length % COLORS.length] },
    } as const;
    return editor.run({ type: "batch", commands: [...first, terrain], label: `Create terrain ${name}` });
  });
}
