// Asking for the name and type of a new user-defined property.

import { Plus } from "lucide-react";
import { Popover } from "radix-ui";
import { type FormEvent, useState } from "react";
import type { UserValue } from "../../../model/document/userValues";
import { useWorkbench } from "../../workbench";
import { startingValue, typeLabel, type UserType, userTypes } from "./userTypes";

interface Props {
  /** "property" or "member". */
  noun: string;
  isTaken(name: string): boolean;
  onAdd(name: string, value: UserValue): void;
}

const keyOf = ({ type, of }: UserType) => of ?? type;

export function AddProperty({ noun, isTaken, onAdd }: Props) {
  const { document } = useWorkbench().editor;
  const [name, setName] = useState<string | null>(null);
  const [chosen, setChosen] = useState("string");
  const types = userTypes(document);
  const type = types.find((one) => keyOf(one) === chosen) ?? { type: "string" };
  const wanted = name?.trim() ?? "";
  const taken = isTaken(wanted);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onAdd(wanted, startingValue(document, type));
    setName(null);
  };
  return (
    <Popover.Root open={name !== null} onOpenChange={(open) => setName(open ? "" : null)}>
      <Popover.Trigger className="icon" aria-label={`Add a ${noun}`} title={`Add a ${noun}`}>
        <Plus />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="picker" aria-label={`New ${noun}`} align="end" sideOffset={2} collisionPadding={8}>
          <form className="stack new-property" onSubmit={submit}>
            <label className="labelled">
              Name
              <input
                value={name ?? ""}
                aria-invalid={taken}
                autoComplete="off"
                spellCheck={false}
                onChange={(event) => setName(event.target.value)}
              />
            </label>
            {taken && <p className="problem">There is a {noun} with that name.</p>}
            <label className="labelled">
              Type
              <select value={keyOf(type)} onChange={(event) => setChosen(event.target.value)}>
                {types.map((one) => (
                  <option key={keyOf(one)} value={keyOf(one)}>
                    {typeLabel(document, one) + (one.of ? ` (${one.type})` : "")}
                  </option>
                ))}
              </select>
            </label>
            <button type="submit" className="primary" disabled={!wanted || taken}>
              Add
            </button>
          </form>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
