// The controls for user-defined values that hold no others.

import type { PropertyType } from "../../../generated/kinds";
import type { Id } from "../../../model/document/records";
import type { UserValue } from "../../../model/document/userValues";
import { find, objectName, referenced } from "../../../model/scene/objects";
import { Tilesets } from "../../../model/scene/pictures";
import { definition } from "../../../model/scene/values";
import { DraftField } from "../../../ui/DraftField";
import { Picker } from "../../../ui/Picker";
import { PictureThumbnail } from "../../assets/Thumbnail";
import { KindIcon } from "../../KindIcon";
import { useWorkbench } from "../../workbench";
import { plainProperty, shared } from "../fieldProps";
import { Field } from "../fields";
import { objectChoices } from "../objectChoices";
import { setAll, type ValueProps } from "./valueProps";

type Tile = { readonly tileset: Id; readonly tile: number } | null;

const BUILT_IN: Partial<Record<UserValue["type"], PropertyType>> = {
  int: "integer",
  float: "number",
  bool: "bool",
  color: "color",
  point: "point",
};

export function LeafField(props: ValueProps) {
  const { canEdit } = useWorkbench().editor;
  const { label, values, onChange } = props;
  const { type } = values[0] as UserValue;
  const contents = values.map(({ value }) => value);
  const own = { ...props, value: shared(contents), disabled: !canEdit };
  const builtIn = BUILT_IN[type];
  if (type === "enum") return <EnumField {...own} />;
  if (type === "object") return <ObjectField {...own} />;
  if (type === "tile") return <TileField {...own} />;
  if (!builtIn) return <TextField {...own} />;
  return (
    <Field
      {...own}
      property={plainProperty(label, builtIn)}
      values={contents}
      onChange={(value) => setAll(props, value)}
      onChangeEach={(each) => onChange(each.map((value) => ({ type, value })))}
    />
  );
}

/** `value` is undefined where the selected things differ. */
type LeafProps = ValueProps & { readonly value: unknown; readonly disabled: boolean };

function TextField(props: LeafProps) {
  const { label, value, disabled } = props;
  return (
    <DraftField
      label={label}
      text={(value as string | undefined) ?? ""}
      placeholder={value === undefined ? "Mixed" : "Empty"}
      disabled={disabled}
      lines={1}
      read={(text) => text}
      onCommit={(text) => setAll(props, text)}
    />
  );
}

function EnumField(props: LeafProps) {
  const { label, values, value, disabled, onChange } = props;
  const options = definition(useWorkbench().editor.document, values[0]?.of, "enum");
  if (!options) return <span className="problem">Missing enum</span>;
  const chosenBy = (one: UserValue) => [one.value ?? []].flat() as string[];
  if (!options.multiple) {
    const [chosen = "None"] = chosenBy(values[0] as UserValue);
    const gone = chosen !== "None" && !options.values.includes(chosen);
    return (
      <Picker
        label={label}
        shown={value === undefined ? "Mixed" : gone ? `${chosen} (missing)` : chosen}
        disabled={disabled}
        choices={() => [...options.values.map((id) => ({ id, label: id })), { id: null, label: "None" }]}
        onPick={(picked) => setAll(props, picked)}
      />
    );
  }
  const turn = (option: string, on: boolean) => (one: UserValue) => ({
    ...one,
    value: options.values.filter((other) => (other === option ? on : chosenBy(one).includes(other))),
  });
  return (
    <fieldset className="flags grow" aria-label={label}>
      {[...new Set(options.values)].map((option) => {
        const states = values.map((one) => chosenBy(one).includes(option));
        return (
          // biome-ignore lint/a11y/noLabelWithoutControl: the field is a checkbox
          <label key={option} className="line">
            <Field
              property={plainProperty(option, "bool")}
              value={shared(states)}
              values={states}
              disabled={disabled}
              onChange={(on) => onChange(values.map(turn(option, on as boolean)))}
              onChangeEach={(each) => onChange(values.map((one, index) => turn(option, each[index] as boolean)(one)))}
            />
            <span className="clip">{option}</span>
          </label>
        );
      })}
      {options.values.length === 0 && <span className="muted">No values yet</span>}
    </fieldset>
  );
}

function ObjectField(props: LeafProps) {
  const { editor } = useWorkbench();
  const { label, value, disabled } = props;
  const nameOf = (id: Id) => {
    const [source] = editor.selected;
    const target = source ? referenced(editor.document, source, id) : find(editor.document, id);
    return target ? objectName(target) : "Missing";
  };
  return (
    <Picker
      label={label}
      shown={value === undefined ? "Mixed" : value === null ? "None" : nameOf(value as Id)}
      disabled={disabled}
      choices={() => objectChoices(editor.stage.scene, () => true)}
      onPick={(id) => setAll(props, id)}
    />
  );
}

function TileField(props: LeafProps) {
  const { document } = useWorkbench().editor;
  const { label, values, disabled, onChange } = props;
  const tiles = values.map(({ value }) => value as Tile);
  const part = (parts: readonly unknown[], changed: (tile: Tile, given: never) => Tile) => {
    const onChangeEach = (each: readonly unknown[]) =>
      onChange(tiles.map((tile, index) => ({ type: "tile", value: changed(tile, each[index] as never) })));
    return {
      values: parts,
      value: shared(parts),
      disabled,
      onChangeEach,
      onChange: (one: unknown) => onChangeEach(parts.map(() => one)),
    };
  };
  const tile = props.value as Tile | undefined;
  return (
    <div className="labelled grow">
      <div className="control">
        <Field
          property={{ ...plainProperty(`${label} tileset`, "reference"), target: "tileset" }}
          {...part(
            tiles.map((one) => one?.tileset ?? null),
            (one, tileset: Id | null) => (tileset ? { tileset, tile: one?.tile ?? 0 } : null),
          )}
        />
      </div>
      {tiles.every(Boolean) && (
        <div className="control">
          <PictureThumbnail shown={tile ? new Tilesets(document).picture(tile.tileset, tile.tile) : null} size={24}>
            <KindIcon kind="tile" />
          </PictureThumbnail>
          <Field
            property={{ ...plainProperty(`${label} tile`, "integer"), minimum: 0 }}
            {...part(
              tiles.map((one) => one?.tile),
              (one, number: number) => one && { ...one, tile: number },
            )}
          />
        </div>
      )}
    </div>
  );
}
