// Making and revoking invitation links.

import { Link2 } from "lucide-react";
import { useCallback, useState } from "react";
import type * as wire from "../../generated/wire";
import { answer } from "../../sync/api";
import { Problem } from "../../ui/Problem";
import { useAttempt, useLoaded } from "../../ui/requests";
import { briefTime } from "../../ui/times";
import { api } from "../server";
import { NewLink } from "./NewLink";
import { ROLE_LABELS, RoleSelect } from "./RoleSelect";

const INVITATIONS = "/api/v1/projects/{project}/invitations";

export function Invitations({ project, onChange }: { project: string; onChange?(): void }) {
  const attempt = useAttempt();
  const [role, setRole] = useState<wire.Role>("editor");
  const [made, setMade] = useState<wire.CreatedInvitation | null>(null);
  const open = useLoaded(useCallback(() => answer(api.GET(INVITATIONS, { params: { path: { project } } })), [project]));

  const changed = () => {
    open.reload();
    onChange?.();
  };
  const invite = async () => {
    setMade(await answer(api.POST(INVITATIONS, { params: { path: { project } }, body: { role } })));
    changed();
  };
  const revoke = async (invitation: string) => {
    await answer(api.DELETE(`${INVITATIONS}/{invitation}`, { params: { path: { project, invitation } } }));
    if (invitation === made?.id) setMade(null);
    changed();
  };

  return (
    <div className="stack">
      <div className="line">
        <span className="grow">Invite somebody as</span>
        <RoleSelect label="Role to invite as" value={role} onChange={setRole} />
        <button type="button" className="primary" disabled={attempt.busy} onClick={() => attempt.run(invite)}>
          Create link
        </button>
      </div>
      {made && (
        <NewLink label="Invitation link" url={made.url}>
          It works once, for one person, and is not shown again.
        </NewLink>
      )}
      {open.value?.invitations.map(({ id, role, expires_at }) => (
        <div key={id} className="line muted">
          <Link2 />
          <span className="grow">
            {ROLE_LABELS[role]} link <span className="mono">{id.slice(0, 8)}</span> · expires {briefTime(expires_at)}
          </span>
          <button type="button" className="quiet" onClick={() => attempt.run(() => revoke(id))}>
            Revoke
          </button>
        </div>
      ))}
      <Problem error={attempt.error ?? open.error} />
    </div>
  );
}
