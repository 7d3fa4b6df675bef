// Putting the selected objects in a new group, or in one that is there.

import { Folder } from "lucide-react";
import { type Id, recordName } from "../../model/document/records";
import { groups } from "../../model/scene/tree";
import { NameDialog } from "../../ui/Dialog";
import { useEditing } from "../workbench";

export function GroupDialog({ ids, initial }: { ids: readonly Id[]; initial: string }) {
  const { editor, closeDialog } = useEditing();
  const { document } = editor;
  const others = groups(document, editor.owner.value ?? "").filter((group) =>
    ids.some((id) => document.get(id)?.place.group !== group.id),
  );
  const join = (group: Id) => {
    void editor.run({ type: "join_group", ids, group });
    closeDialog();
  };
  return (
    <NameDialog
      title="New group"
      verb="Group"
      initial={initial}
      onName={(name) => void editor.run({ type: "group", ids, name })}
      onClose={closeDialog}
    >
      {others.length > 0 && (
        <div className="labelled">
          Or add to
          <div className="offers">
            {others.map((group) => (
              <button key={group.id} type="button" className="quiet" onClick={() => join(group.id)}>
                <Folder />
                <span className="grow clip">{recordName(group)}</span>
                <span className="muted">{document.members(group.id).length}</span>
              </button>
            ))}
          </div>
        </div>
      )}
    </NameDialog>
  );
}
