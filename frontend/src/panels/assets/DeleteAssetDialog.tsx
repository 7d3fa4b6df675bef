// Showing where assets are used before they are deleted.

import { type DocumentRecord, recordName } from "../../model/document/records";
import { uses } from "../../model/scene/uses";
import { ConfirmDialog } from "../../ui/Dialog";
import { counted } from "../../ui/numbers";
import { KindIcon } from "../KindIcon";
import { useEditing } from "../workbench";
import { assetsUnder } from "./rows";

const MOST_LISTED = 8;
const HELD = ["object", "layer", "graph_node", "button", "menu_image"] as const;

export function DeleteAssetDialog({ assets }: { assets: readonly DocumentRecord[] }) {
  const { editor, closeDialog } = useEditing();
  const { document } = editor;
  const only = assets.length === 1 ? assets[0] : undefined;
  const under = assets.flatMap(({ id, type }) => (type === "folder" ? assetsUnder(document, id) : []));
  const inside = [...new Map([...(only ? [] : assets), ...under].map((one) => [one.id, one])).values()];
  const going = new Set([...assets, ...under].map(({ id }) => id));
  const used = uses(document, ...going);
  const isLeft = ({ id, place, asset }: DocumentRecord) =>
    ![id, place.owner, asset].some((one) => going.has(one ?? ""));
  const referrers = used.referrers.filter(isLeft);
  const placements = used.placements.filter(({ place }) => !going.has(place.owner ?? ""));
  const held = [...going].filter((id) => HELD.some((type) => document.entries(id, type).length > 0)).length;
  const withOwner = (user: DocumentRecord) =>
    recordName(user) +
    (["graph_node", "button", "menu_image"].includes(user.type)
      ? ` in ${recordName(document.require(user.place.owner as string))}`
      : "");
  const byOwner = new Map<DocumentRecord, number>();
  for (const { place } of placements) {
    const owner = document.require(place.owner as string);
    byOwner.set(owner, (byOwner.get(owner) ?? 0) + 1);
  }
  return (
    <ConfirmDialog
      title={only ? `Delete the ${only.kind} ${recordName(only)}?` : `Delete ${counted(assets.length, "asset")}?`}
      verb="Delete"
      onClose={closeDialog}
      onConfirm={() => void editor.run({ type: "delete", ids: assets.map(({ id }) => id) })}
    >
      {held > 0 && <p>{only ? "Everything in it is deleted with it." : "Everything in them is deleted too."}</p>}
      <Users
        title={only ? "The assets in it are deleted with it:" : "These are deleted:"}
        users={inside.map((one) => [one, recordName(one)])}
      />
      <Users
        title={`${inside.length > 0 ? "Their" : "Its"} objects are deleted too, with their children:`}
        users={[...byOwner].map(([owner, count]) => [owner, `${counted(count, "object")} in ${recordName(owner)}`])}
      />
      <Users
        title={`These stay, and show ${inside.length > 0 ? "them" : "it"} as missing:`}
        users={referrers.map((user) => [user, withOwner(user)])}
      />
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
