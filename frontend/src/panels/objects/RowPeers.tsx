// A dot in a row for each teammate who has selected its object, or a member of its group.

import { useSyncExternalStore } from "react";
import type { Id } from "../../model/document/records";
import { personToken } from "../../viewport/palette";
import { useWorkbench } from "../workbench";

export function RowPeers({ ids }: { ids: readonly Id[] }) {
  const { editor, live } = useWorkbench();
  const own = new Set(ids);
  const holders = () => editor.peersHere.filter(({ selection }) => selection?.some((id) => own.has(id)));
  // Only who they are, so that a moving pointer renders nothing.
  useSyncExternalStore(live.peers.present.subscribe, () => String(holders().map(({ id }) => id)));
  return holders().map(({ id, name, color }) => (
    <span
      key={id}
      className="holder"
      title={`Selected by ${name}`}
      style={{ "--person": `var(${personToken(color)})` }}
      aria-hidden
    />
  ));
}
