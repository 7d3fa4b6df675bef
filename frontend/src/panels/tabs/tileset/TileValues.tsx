// The values of the selected tiles. They go by number, since a tile has no record until something is said about it.

import type { ReactNode } from "react";
import { USER } from "../../../generated/constants";
import type { Id } from "../../../model/document/records";
import { valuesOf } from "../../../model/scene/values";
import { AddProperty } from "../../inspector/custom/AddProperty";
import { CustomProperties } from "../../inspector/custom/CustomProperties";
import { terrainProperty } from "../../inspector/TerrainField";
import { useWorkbench } from "../../workbench";
import { propertyOf, ValueRow } from "../ValueRow";

const ROWS = ["solid", "probability"].map((key) => propertyOf("tile", key));
const CLASS = propertyOf("tile", "class");

interface Props {
  tileset: Id;
  numbers: readonly number[];
  define(props: Record<string, unknown>): void;
  /** What stands between the values that most tiles need and the rarer ones. */
  children: ReactNode;
}

export function TileValues({ tileset, numbers, define, children }: Props) {
  const { document, canEdit } = useWorkbench().editor;
  const tiles = numbers.map((number) => valuesOf(document, document.tile(tileset, number)?.id ?? ""));
  const recorded = tiles.filter((tile) => tile !== undefined);
  const row = (property: typeof CLASS) => (
    <ValueRow
      key={property.key}
      property={property}
      values={tiles.map((tile) => tile?.props[property.key] ?? property.default)}
      onChange={(value) => define({ [property.key]: value })}
    />
  );
  const rarer = [
    ...(document.entries(null, "class").length > 0 ? [CLASS] : []),
    ...document.children(tileset, "terrain_set").map(terrainProperty),
  ];
  return (
    <>
      <div className="properties">{ROWS.map(row)}</div>
      {children}
      {rarer.length > 0 && <div className="properties">{rarer.map(row)}</div>}
      {recorded.length === tiles.length ? (
        <CustomProperties ids={recorded.map(({ record }) => record.id)} targets={recorded} />
      ) : (
        canEdit && (
          <section className="properties" aria-label="Custom properties">
            <header className="line">
              <h3 className="grow">Custom properties</h3>
              <AddProperty
                noun="property"
                isTaken={(name) => recorded.some(({ props }) => USER + name in props)}
                onAdd={(name, value) => define({ [USER + name]: value })}
              />
            </header>
          </section>
        )
      )}
    </>
  );
}
