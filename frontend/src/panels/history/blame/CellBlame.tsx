// Pointing at a cell of a tilemap to see who painted it. A click holds the cell, so that the pointer can leave.

import { X } from "lucide-react";
import { useCallback, useEffect, useRef, useState } from "react";
import { Grid } from "../../../model/geometry/grids";
import { mapPoint, type Point } from "../../../model/geometry/matrix";
import { editorMatrix, layersOf, objectName, type SceneObject } from "../../../model/scene/objects";
import { answer } from "../../../sync/api";
import { Problem } from "../../../ui/Problem";
import { cellOutline } from "../../../viewport/diffMarks";
import type { Pen } from "../../../viewport/pen";
import { api } from "../../server";
import { useEditing, useWorkbench } from "../../workbench";
import { Sketch } from "../Sketch";
import { namesIn, Transition } from "../Transition";
import { useSettled } from "../useSettled";
import { EventLink } from "../When";
import { wordCell } from "../wording";
import { cellUnder, type Spot } from "./cellUnder";
import { useLastWrite } from "./useLastWrite";

const FAR = 2 ** 31 - 1;

export function CellBlame() {
  const { editor, history } = useEditing();
  const card = useRef<HTMLElement>(null);
  const [aim, setAim] = useState<{ at: Point; held: boolean } | null>(null);
  const [chosen, setChosen] = useState("");
  useEffect(() => {
    const surface = card.current?.closest(".stage")?.querySelector<HTMLElement>(".surface");
    const listening = new AbortController();
    const point = (event: MouseEvent) => {
      const { left, top } = (surface as HTMLElement).getBoundingClientRect();
      const { ratio } = editor.view.screen.value;
      const at = editor.view.toWorld([(event.clientX - left) * ratio, (event.clientY - top) * ratio]);
      // By the time of the click, the tilemap panel may have opened and narrowed the view.
      const held = event.type === "pointerdown" && event.button === 0;
      setAim((earlier) => (held || !earlier?.held ? { at, held } : earlier));
    };
    for (const type of ["pointermove", "pointerdown"] as const) surface?.addEventListener(type, point, listening);
    return () => listening.abort();
  }, [editor]);

  const { document, stage } = editor;
  const tilemaps = stage.scene?.enabled(["tilemap"]) ?? [];
  const layers = tilemaps
    .flatMap((tilemap) => layersOf(document, tilemap))
    .reverse()
    .sort((one, other) => other.z - one.z);
  const only = layers.filter(({ id }) => id === chosen);
  const spot = aim ? cellUnder(document, only.length > 0 ? only : layers, aim.at) : undefined;
  const type = (axis: 0 | 1, number: number) => {
    const layer = spot?.layer ?? only[0] ?? layers[0];
    if (!layer || !Number.isInteger(number) || Math.abs(number) > FAR) return;
    const [x, y] = (spot?.cell ?? [0, 0]).with(axis, number) as [number, number];
    const grid = new Grid(layer.props);
    setChosen(layer.id);
    setAim({ at: mapPoint(editorMatrix(layer), grid.middle(x, y)), held: true });
  };
  const draw = (pen: Pen) => {
    if (spot) pen.area(cellOutline(new Grid(spot.layer.props), editorMatrix(spot.layer), spot.cell), pen.palette.snap);
  };
  return (
    <>
      <Sketch draw={draw} />
      <section ref={card} className="scene-card cell-blame" aria-label="Who painted this cell">
        <div className="line">
          <select
            className="grow"
            aria-label="Layer"
            value={only[0]?.id ?? ""}
            onChange={(event) => setChosen(event.target.value)}
          >
            <option value="">Topmost tile</option>
            {layers.map((layer) => (
              <option key={layer.id} value={layer.id}>
                {`${objectName(layer)} of ${objectName(layer.parent as SceneObject)}`}
              </option>
            ))}
          </select>
          {([0, 1] as const).map((axis) => (
            <CellNumber
              key={axis}
              label={axis ? "Row" : "Column"}
              value={spot?.cell[axis]}
              onChange={(number) => type(axis, number)}
            />
          ))}
          <button type="button" className="icon" aria-label="Close" onClick={() => history.blamesCells.set(false)}>
            <X />
          </button>
        </div>
        <div className="answer" role="status">
          {spot ? (
            <Answer spot={spot} />
          ) : (
            <p className="muted">
              {layers.length > 0 ? "Point at a cell to see who painted it." : "This scene has no tilemap."}
            </p>
          )}
        </div>
        <p className="muted detail">{aim?.held ? "Click another cell to move on." : "Click a cell to hold it."}</p>
      </section>
    </>
  );
}

/** It keeps what is being typed, such as a lone minus. */
function CellNumber({ label, value, onChange }: { label: string; value?: number; onChange(value: number): void }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="number"
      aria-label={label}
      title={label}
      placeholder={label}
      value={typed ?? value ?? ""}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.valueAsNumber);
      }}
    />
  );
}

function Answer({ spot }: { spot: Spot }) {
  const { project, editor, live } = useWorkbench();
  const layer = spot.layer.record.id;
  const [x, y] = spot.cell;
  const at = live.past.shown.value;
  const lastWrite = useLastWrite([layer]);
  const { value, error, current } = useSettled(
    // biome-ignore lint/correctness/useExhaustiveDependencies: a write is what asks for another answer
    useCallback(() => {
      const params = { path: { project, layer }, query: { x, y, at } };
      return answer(api.GET("/api/v1/projects/{project}/layers/{layer}/blame", { params }));
    }, [project, layer, x, y, at, at ?? lastWrite]),
  );
  if (error) return <Problem error={error} />;
  if (!value || !current) return <p className="muted">Loading…</p>;
  const name = objectName(spot.layer);
  if (!value.event) return <p>Nobody has painted this cell of {name}.</p>;
  const nameOf = namesIn(editor.document);
  return (
    <>
      <div className="line">
        <span className="grow clip">{name}</span>
        <EventLink event={value.event} />
      </div>
      <Transition before={wordCell(value.before, nameOf)} after={wordCell(value.after, nameOf)} />
    </>
  );
}
