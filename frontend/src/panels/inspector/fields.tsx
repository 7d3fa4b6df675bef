// The control for each type of property.

import { useEffect, useRef } from "react";
import type { Property } from "../../generated/kinds";
import type { Point } from "../../model/geometry/matrix";
import { calculate } from "../../ui/arithmetic";
import { DraftField } from "../../ui/DraftField";
import { writeNumber } from "../../ui/numbers";
import { useWorkbench } from "../workbench";
import { type FieldProps, shared } from "./fieldProps";
import { NamesField } from "./NamesField";
import { FileField, ReferenceField, ReferencesField } from "./referenceFields";
import { SPELLINGS, type Spelling } from "./spellings";
import { stepOf, steppedBy } from "./stepping";
import { TerrainField } from "./TerrainField";

export function Field(props: FieldProps) {
  const { type } = props.property;
  switch (type) {
    case "bool":
      return <BoolField {...props} />;
    case "choice":
      return <ChoiceField {...props} />;
    case "color":
      return <ColorField {...props} />;
    case "point":
      return <PointField {...props} />;
    case "file":
      return <FileField {...props} />;
    case "reference":
      return <ReferenceField {...props} />;
    case "references":
      return <ReferencesField {...props} />;
    case "names":
      return <NamesField {...props} />;
    case "labels":
      return <TerrainField {...props} />;
    default:
      return <SpelledField {...props} spelling={SPELLINGS[type]} />;
  }
}

function SpelledField({ property, value, disabled, onChange, spelling }: FieldProps & { spelling: Spelling }) {
  const { notices } = useWorkbench().editor;
  const isNumber = property.type === "number" || property.type === "integer";
  return (
    <DraftField
      label={property.label}
      text={value === undefined ? "" : spelling.write(value as never)}
      placeholder={value === undefined ? "Mixed" : "None"}
      disabled={disabled}
      lines={spelling.lines}
      read={(text) => spelling.read(text, property)}
      step={isNumber ? (text, by) => stepped(property, text, by) : undefined}
      onCommit={onChange}
      onInvalid={() =>
        notices.tell({ tone: "error", title: `${property.label} must be ${spelling.wanted?.(property)}` })
      }
    />
  );
}

function stepped(property: Property, text: string, by: number): string {
  const number = calculate(text);
  return number === undefined ? text : writeNumber(steppedBy(property, number, by, stepOf(property)));
}

function BoolField({ property, value, disabled, onChange }: FieldProps) {
  return (
    <input
      type="checkbox"
      ref={(box) => void Object.assign(box ?? {}, { indeterminate: value === undefined })}
      aria-label={property.label}
      checked={value === true}
      disabled={disabled}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}

function ChoiceField({ property, value, disabled, onChange }: FieldProps) {
  return (
    <select
      className="grow"
      aria-label={property.label}
      value={(value as string | undefined) ?? ""}
      disabled={disabled}
      onChange={(event) => onChange(event.target.value)}
    >
      {value === undefined && (
        <option value="" disabled>
          Mixed
        </option>
      )}
      {property.choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice.charAt(0).toUpperCase() + choice.slice(1)}
        </option>
      ))}
    </select>
  );
}

function ColorField(props: FieldProps) {
  const { property, disabled, onChange } = props;
  const color = (props.value as string | null | undefined) ?? "";
  const swatch = useRef<HTMLInputElement>(null);
  // React's `onChange` fires for every shade that is passed on the way, and each would be an event.
  useEffect(() => {
    const input = swatch.current;
    const commit = () => onChange(input?.value + color.slice(7));
    input?.addEventListener("change", commit);
    return () => input?.removeEventListener("change", commit);
  }, [color, onChange]);
  return (
    <>
      <span className="swatch" style={{ "--color": color || "transparent" }}>
        <input
          ref={swatch}
          type="color"
          aria-label={`Pick ${property.label.toLowerCase()}`}
          disabled={disabled}
          onClick={(event) => Object.assign(event.currentTarget, { value: color.slice(0, 7) || "#000000" })}
        />
      </span>
      <SpelledField {...props} spelling={SPELLINGS.color} />
    </>
  );
}

function PointField(props: FieldProps) {
  const { property, onChangeEach } = props;
  const points = props.values as readonly Point[];
  return ["X", "Y"].map((name, axis) => (
    <SpelledField
      {...props}
      key={name}
      property={{ ...property, type: "number", label: `${property.label} ${name}` }}
      value={shared(points.map((point) => point[axis]))}
      spelling={SPELLINGS.number}
      onChange={(part) => onChangeEach(points.map((point) => point.with(axis, part as number)))}
    />
  ));
}
