// A row for a part of an asset, such as a layer or a terrain, which unfolds into its name and properties.

import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { recordName } from "../../model/document/records";
import type { Values } from "../../model/scene/values";
import { DraftField } from "../../ui/DraftField";
import { Chevron } from "../Chevron";
import { useWorkbench } from "../workbench";
import { Properties } from "./Properties";
import { RowButton } from "./RowButton";
import { SPELLINGS } from "./spellings";

interface Props {
  part: Values;
  noun: string;
  depth?: number;
  /** What stands at the end of its row. */
  children?: ReactNode;
}

export function Part({ part, noun, depth = 0, children }: Props) {
  const { editor } = useWorkbench();
  const [open, setOpen] = useState(false);
  const { record, props } = part;
  const [name, ids] = [recordName(record), [record.id]];
  const fold = () => setOpen(!open);
  return (
    <>
      <div className="row part" style={{ "--depth": depth }}>
        <Chevron open={open} onToggle={fold} />
        <button type="button" className="quiet grow" aria-expanded={open} onClick={fold}>
          <span className={props.enabled === false ? "clip muted" : "clip"}>{name}</span>
        </button>
        {children}
      </div>
      {open && (
        <section className="part-properties" aria-label={name}>
          <div className="properties">
            <div className="property">
              <span className="muted">Name</span>
              <div className="control">
                <DraftField
                  label={`${noun} name`}
                  text={name}
                  disabled={!editor.canEdit}
                  read={SPELLINGS.name.read}
                  onCommit={(typed) => editor.run({ type: "rename", ids, name: typed })}
                />
              </div>
              <RowButton verb="Delete" of={name} onClick={() => editor.run({ type: "delete", ids })}>
                <Trash2 />
              </RowButton>
            </div>
          </div>
          <Properties ids={ids} targets={[part]} />
        </section>
      )}
    </>
  );
}
