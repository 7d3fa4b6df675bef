// The row of a user-defined value and, for a list or a class, the rows of what it holds.

import { ArrowUp, ChevronDown, ChevronRight, Pencil, Plus, RotateCcw, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { UserValue } from "../../../model/document/userValues";
import { classMembers } from "../../../model/scene/values";
import { ButtonMenu } from "../../../ui/Menu";
import { counted } from "../../../ui/numbers";
import { RenameField } from "../../../ui/RenameField";
import { useRowKeys } from "../../../ui/rowKeys";
import { ALPHABET } from "../../assets/rows";
import { useWorkbench } from "../../workbench";
import { plainProperty, shared } from "../fieldProps";
import { RowButton } from "../RowButton";
import { useScrub } from "../useScrub";
import { LeafField } from "./leafFields";
import { startingValue, storedMember, typeLabel, userTypes, withMember } from "./userTypes";
import { setAll, type ValueProps } from "./valueProps";

interface Props extends ValueProps {
  name: ReactNode;
  depth: number;
  overridden?: boolean;
  /** Only where the name is defined, and not inherited. */
  onRename?(to: string): void;
  /** Stands at the end of the row. */
  children?: ReactNode;
}

/** A longer list starts folded. */
const SHORT = 12;
const PAGE = 50;

export function ValueRows({ name, depth, overridden, onRename, children, ...props }: Props) {
  const { document, canEdit } = useWorkbench().editor;
  const first = props.values[0] as UserValue;
  const entries =
    first.type === "list" ? (shared(props.values.map(({ value }) => value)) as UserValue[] | undefined) : [];
  const holds = first.type === "list" || first.type === "class";
  // A class may have a member of its own type, so deeper ones wait to be asked for.
  const [open, setOpen] = useState(depth < 2 && (entries?.length ?? 0) <= SHORT);
  const type = typeLabel(document, first);
  const [renaming, setRenaming] = useState(false);
  const endRenaming = (to: string | null) => {
    setRenaming(false);
    if (to) onRename?.(to);
  };
  const typed = (each: readonly unknown[]) => props.values.map((one, index) => ({ ...one, value: each[index] }));
  const numberType = first.type === "int" ? "integer" : first.type === "float" ? "number" : null;
  const scrub = useScrub({
    property: canEdit && numberType ? plainProperty("", numberType) : null,
    values: props.values.map(({ value }) => value),
    commit: (each) => props.onChange(typed(each)),
  });
  return (
    <>
      <div className="property" style={{ "--depth": depth }}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the button in it renames by keyboard */}
        <span
          className={overridden ? "gold" : "muted"}
          title={`${props.label}: ${type}`}
          onDoubleClick={() => setRenaming(canEdit && !!onRename)}
          {...scrub.label}
        >
          {renaming ? <RenameField name={props.label} onEnd={endRenaming} /> : name}
          {onRename && !renaming && (
            <RowButton verb="Rename" of={props.label} onClick={() => setRenaming(true)}>
              <Pencil />
            </RowButton>
          )}
        </span>
        <div className="control">
          {holds ? (
            <button
              type="button"
              className="quiet grow fold"
              aria-label={props.label}
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            >
              {open ? <ChevronDown /> : <ChevronRight />}
              <span className="clip">
                {first.type === "class" ? type : entries ? counted(entries.length, "item") : "Mixed"}
              </span>
            </button>
          ) : (
            <LeafField {...props} values={typed(scrub.values)} />
          )}
          {first.type === "list" && entries && <AddEntry {...props} entries={entries} onAdd={() => setOpen(true)} />}
        </div>
        {children}
      </div>
      {open && first.type === "class" && <Members {...props} depth={depth + 1} />}
      {open && first.type === "list" && entries && <Entries {...props} entries={entries} depth={depth + 1} />}
    </>
  );
}

function Members({ label, values, onChange, depth }: ValueProps & { depth: number }) {
  const { document } = useWorkbench().editor;
  const members = [...classMembers(document, values[0]?.of as string)];
  members.sort(([one], [other]) => ALPHABET.compare(one, other));
  return members.map(([name, usual]) => {
    const stored = values.map((instance) => storedMember(instance, name, usual));
    const set = (each: readonly UserValue[]) =>
      onChange(values.map((instance, index) => withMember(document, instance, name, each[index] ?? usual)));
    const path = `${label} ${name}`;
    return (
      <ValueRows
        key={name}
        name={name}
        label={path}
        depth={depth}
        values={stored.map((one) => one ?? usual)}
        onChange={set}
      >
        {stored.some(Boolean) && (
          <RowButton verb="Reset" of={path} onClick={() => set([])}>
            <RotateCcw />
          </RowButton>
        )}
      </ValueRows>
    );
  });
}

type ListProps = ValueProps & { entries: readonly UserValue[] };

function Entries({ entries, depth, ...list }: ListProps & { depth: number }) {
  const [shown, setShown] = useState(PAGE);
  const keys = useRowKeys(entries);
  const rows = entries.slice(0, shown).map((entry, index) => {
    const path = `${list.label} ${index + 1}`;
    const raise = () => setAll(list, entries.toSpliced(index - 1, 2, entry, entries[index - 1] as UserValue));
    const name = (
      <>
        {index + 1}
        {index > 0 && (
          <RowButton verb="Move up" of={path} onClick={raise}>
            <ArrowUp />
          </RowButton>
        )}
      </>
    );
    const set = ([changed]: readonly UserValue[]) => setAll(list, entries.with(index, changed as UserValue));
    return (
      <ValueRows key={keys[index]} name={name} label={path} depth={depth} values={[entry]} onChange={set}>
        <RowButton verb="Remove" of={path} onClick={() => setAll(list, entries.toSpliced(index, 1))}>
          <X />
        </RowButton>
      </ValueRows>
    );
  });
  return (
    <>
      {rows}
      {entries.length > shown && (
        <button type="button" className="quiet link" onClick={() => setShown(shown + PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}

/** The type of the last entry is offered first, since most lists hold one type. */
function AddEntry({ entries, onAdd, ...list }: ListProps & { onAdd(): void }) {
  const { document, canEdit } = useWorkbench().editor;
  const offer = (type: Omit<UserValue, "value">) => ({
    label: typeLabel(document, type),
    run: () => {
      setAll(list, [...entries, startingValue(document, type)]);
      onAdd();
    },
  });
  const menu = () => {
    const last = entries.at(-1);
    const all = userTypes(document).map(offer);
    return last ? [{ ...offer(last), label: "Same type again" }, "separator" as const, ...all] : all;
  };
  return (
    canEdit && (
      <ButtonMenu entries={menu}>
        <button type="button" className="icon" aria-label={`Add to ${list.label}`} title="Add an item">
          <Plus />
        </button>
      </ButtonMenu>
    )
  );
}
