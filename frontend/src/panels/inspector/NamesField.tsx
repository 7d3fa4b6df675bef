// The values of an enum: a field for each, and one more that adds a value.

import { ArrowUp, X } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { DraftField } from "../../ui/DraftField";
import { useRowKeys } from "../../ui/rowKeys";
import { useWorkbench } from "../workbench";
import type { FieldProps } from "./fieldProps";
import { RowButton } from "./RowButton";

export function NamesField({ value, disabled, onChange, onRename }: FieldProps) {
  const { notices } = useWorkbench().editor;
  const names = [...new Set(value as readonly string[] | undefined)];
  const keys = useRowKeys(names);
  const [typed, setTyped] = useState("");
  const refuse = () => notices.tell({ tone: "error", title: "Each value needs a name of its own" });
  const add = () => {
    const name = typed.trim();
    if (names.includes(name)) return refuse();
    if (name) onChange([...names, name]);
    setTyped("");
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) add();
    if (event.key === "Escape") setTyped("");
  };
  return (
    <div className="labelled grow">
      {names.map((name, index) => (
        <div key={keys[index]} className="control">
          <DraftField
            label={`Value ${index + 1}`}
            text={name}
            disabled={disabled}
            read={(text) => (names.toSpliced(index, 1).includes(text.trim()) ? undefined : text.trim() || undefined)}
            onCommit={(to) => onRename?.(name, to)}
            onInvalid={refuse}
          />
          {index === 0 ? (
            <span className="no-button" />
          ) : (
            <RowButton
              verb="Move up"
              of={name}
              onClick={() => onChange(names.toSpliced(index - 1, 2, name, names[index - 1] as string))}
            >
              <ArrowUp />
            </RowButton>
          )}
          <RowButton verb="Remove" of={name} onClick={() => onChange(names.toSpliced(index, 1))}>
            <X />
          </RowButton>
        </div>
      ))}
      {!disabled && (
        <input
          aria-label="New value"
          placeholder="Add a value"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onKeyDown}
          onBlur={add}
        />
      )}
    </div>
  );
}
