// Showing where an asset is used before it is deleted.

import { type DocumentRecord, recordName } from "../../model/document/records";
import { uses } from "../../model/scene/uses";
import { ConfirmDialog } from "../../ui/Dialog";
import { counted } from "../../ui/numbers";
import { KindIcon } from "../KindIcon";
import { useEditing } from "../workbench";
import { assetsUnder } from "./rows";

const MOST_LISTED = 8;

export function DeleteAssetDialog({ asset }: { asset: DocumentRecord }) {
  const { editor, closeDialog } = useEditing();
  const { document } = editor;
  const inside = asset.type === "folder" ? assetsUnder(document, asset.id) : [];
  const { referrers, ...own } = uses(document, asset.id);
  const placements = [
    ...own.placements,
    ...inside.flatMap(({ id }) => [...document.placements(id)].map((placed) => document.require(placed))),
  ];
  const held = document.entries(asset.id).length + document.entries(asset.id, "layer").length;
  const byOwner = new Map<DocumentRecord, number>();
  for (const { place } of placements) {
    const owner = document.require(place.owner as string);
    byOwner.set(owner, (byOwner.get(owner) ?? 0) + 1);
  }
  return (
    <ConfirmDialog
      title={`Delete the ${asset.kind} ${recordName(asset)}?`}
      verb="Delete"
      onClose={closeDialog}
      onConfirm={() => void editor.run({ type: "delete", ids: [asset.id] })}
    >
      {held > 0 && <p>Everything in it is deleted with it.</p>}
      <Users title="The assets in it are deleted with it:" users={inside.map((one) => [one, recordName(one)])} />
      <Users
        title={`${inside.length > 0 ? "Their" : "Its"} objects are deleted too, with their children:`}
        users={[...byOwner].map(([owner, count]) => [owner, `${counted(count, "object")} in ${recordName(owner)}`])}
      />
      <Users title="These stay, and show it as missing:" users={referrers.map((user) => [user, recordName(user)])} />
      {held + inside.length + placements.length + referrers.length === 0 && <p>Nothing uses it.</p>}
      <p className="muted">Undo brings it all back.</p>
    </ConfirmDialog>
  );
}

function Users({ title, users }: { title: string; users: [DocumentRecord, string][] }) {
  if (users.length === 0) return null;
  return (
    <>
      <p>{title}</p>
      <ul className="users">
        {users.slice(0, MOST_LISTED).map(([record, text]) => (
          <li key={record.id} className="line">
            <KindIcon kind={record.kind} />
            <span className="clip">{text}</span>
          </li>
        ))}
        {users.length > MOST_LISTED && <li className="muted">and {users.length - MOST_LISTED} more</li>}
      </ul>
    </>
  );
}
