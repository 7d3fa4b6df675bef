// Making and revoking the links that show a project without an account.

import { Eye } from "lucide-react";
import { type FormEvent, useCallback, useState } from "react";
import type * as wire from "../../generated/wire";
import { answer } from "../../sync/api";
import { Problem } from "../../ui/Problem";
import { useAttempt, useLoaded } from "../../ui/requests";
import { briefTime, fullTime } from "../../ui/times";
import { api } from "../server";
import { NewLink } from "./NewLink";

const LINKS = "/api/v1/projects/{project}/share-links";

export function ShareLinks({ project, onChange }: { project: string; onChange?(): void }) {
  const attempt = useAttempt();
  const [name, setName] = useState("");
  const [made, setMade] = useState<wire.CreatedShareLink | null>(null);
  const open = useLoaded(useCallback(() => answer(api.GET(LINKS, { params: { path: { project } } })), [project]));

  const changed = () => {
    open.reload();
    onChange?.();
  };
  const create = (event: FormEvent) => {
    event.preventDefault();
    void attempt.run(async () => {
      const body = { name: name.trim() || "Share link" };
      setMade(await answer(api.POST(LINKS, { params: { path: { project } }, body })));
      setName("");
      changed();
    });
  };
  const revoke = async (share_link: string) => {
    await answer(api.DELETE(`${LINKS}/{share_link}`, { params: { path: { project, share_link } } }));
    if (share_link === made?.id) setMade(null);
    changed();
  };

  return (
    <div className="stack">
      <p className="muted">
        Anybody with such a link watches the project live, without an account. They see no history, members or comments.
      </p>
      <form className="line" onSubmit={create}>
        <input
          className="grow"
          aria-label="Whom the share link is for"
          placeholder="Whom is it for?"
          autoComplete="off"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <button type="submit" disabled={attempt.busy}>
          Make share link
        </button>
      </form>
      {made && (
        <NewLink label="New share link" url={made.url}>
          Copy it now. It works until it is revoked, and is not shown again.
        </NewLink>
      )}
      {open.value?.links.map(({ id, name, created_at }) => (
        <div key={id} className="line muted">
          <Eye />
          <span className="grow clip" title={name}>
            {name}
          </span>
          <span title={`Made ${fullTime(created_at)}`}>
            <span className="mono">{id.slice(0, 8)}</span> · {briefTime(created_at)}
          </span>
          <button
            type="button"
            className="quiet"
            aria-label={`Revoke ${name}`}
            onClick={() => attempt.run(() => revoke(id))}
          >
            Revoke
          </button>
        </div>
      ))}
      <Problem error={attempt.error ?? open.error} />
    </div>
  );
}
