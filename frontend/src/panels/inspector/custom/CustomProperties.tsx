// The user-defined properties that some records share or, for a class, its members with their defaults.

import { RotateCcw, X } from "lucide-react";
import { USER } from "../../../generated/constants";
import type { Id } from "../../../model/document/records";
import type { UserValue } from "../../../model/document/userValues";
import { followed, type Values } from "../../../model/scene/values";
import { useNamedRowKeys } from "../../../ui/rowKeys";
import { useWorkbench } from "../../workbench";
import { RowButton } from "../RowButton";
import { setEach } from "../setEach";
import { AddProperty } from "./AddProperty";
import { sharedUserKeys } from "./userTypes";
import { ValueRows } from "./ValueRows";

export function CustomProperties({ ids, targets }: { ids: readonly Id[]; targets: readonly Values[] }) {
  const { editor } = useWorkbench();
  const keys = sharedUserKeys(targets);
  const rowKeys = useNamedRowKeys(keys.map((key) => [key, targets[0]?.props[key]]));
  const isClass = targets[0]?.record.type === "class";
  const title = isClass ? "Members" : "Custom properties";
  if (keys.length === 0 && !editor.canEdit) return null;
  return (
    <section className="properties" aria-label={title}>
      <header className="line">
        <h3 className="grow">{title}</h3>
        {editor.canEdit && (
          <AddProperty
            noun={isClass ? "member" : "property"}
            isTaken={(name) => targets.some(({ props }) => USER + name in props)}
            onAdd={(name, value) => editor.run({ type: "set", ids, props: { [USER + name]: value } })}
          />
        )}
      </header>
      {isClass && keys.length === 0 && (
        <p className="muted">Whatever has this class gets its members, with these defaults.</p>
      )}
      {keys.map((key, index) => {
        const name = key.slice(USER.length);
        const storing = targets.filter(({ stored }) => key in stored);
        const follows = storing.some((target) => followed(editor.document, target, key) !== undefined);
        const rename = (to: string) => editor.run({ type: "rename_property", ids, name, to });
        return (
          <ValueRows
            key={rowKeys[index]}
            name={name}
            label={name}
            depth={0}
            overridden={storing.some(({ record }) => record.type === "object")}
            values={targets.map(({ props }) => props[key] as UserValue)}
            onRename={storing.length === targets.length && !follows ? rename : undefined}
            onChange={(values) => editor.run(setEach(ids, key, values))}
          >
            {storing.length > 0 && (
              <RowButton
                verb={follows ? "Reset" : "Remove"}
                of={name}
                onClick={() => editor.run({ type: "reset", ids, keys: [key] })}
              >
                {follows ? <RotateCcw /> : <X />}
              </RowButton>
            )}
          </ValueRows>
        );
      })}
    </section>
  );
}
