// A project's access log, a page at a time, with its head hash.

import { useCallback, useState } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { CopyField } from "../ui/CopyField";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/requests";
import { briefTime, fullTime } from "../ui/times";

const PAGE = 15;
const WAYS: Record<wire.PublicAccessEntry["via"], string> = {
  browser: "",
  token: ", by API token",
  admin: ", in the server's admin",
  command_line: "",
};

/** It loads again when `changes` rises. */
export function AccessLog({ project, changes }: { project: string; changes: number }) {
  const [before, setBefore] = useState<number>();
  const { value, error } = useLoaded(
    // biome-ignore lint/correctness/useExhaustiveDependencies: each change adds an entry
    useCallback(() => {
      const params = { path: { project }, query: { before, limit: PAGE } };
      return answer(api.GET("/api/v1/projects/{project}/access-log", { params }));
    }, [project, before, changes]),
  );
  if (!value) return <Problem error={error} />;
  const { entries, before: next, seq, head_hash } = value;
  const newer = () => setBefore(before && before + PAGE <= seq ? before + PAGE : undefined);
  const file = `/api/v1/projects/${project}/access-log`;
  return (
    <>
      <p className="muted">
        Every change of members, roles, invitations, share links and tokens. Nobody can edit it. Download it as{" "}
        <a href={`${file}.csv`} download>
          CSV
        </a>{" "}
        or{" "}
        <a href={`${file}.jsonl`} download>
          JSON Lines
        </a>
        .
      </p>
      <Problem error={error} />
      <ol className="table access-log" aria-label="Access log">
        {entries.map(({ seq, label, actor, via, time }) => (
          <li key={seq}>
            <span className="muted">{seq}</span>
            <span>
              {label}
              <small className="muted">
                {actor}
                {WAYS[via]}
              </small>
            </span>
            <time className="muted" dateTime={time} title={fullTime(time)}>
              {briefTime(time)}
            </time>
          </li>
        ))}
      </ol>
      {seq > PAGE && (
        <div className="line">
          <button type="button" disabled={before === undefined} onClick={newer}>
            Newer
          </button>
          <button type="button" disabled={next === null} onClick={() => setBefore(next ?? undefined)}>
            Older
          </button>
        </div>
      )}
      <p className="muted">Keep this head hash somewhere else, and you can tell later if the log was rewritten.</p>
      <CopyField label="Head hash of the access log" text={head_hash} />
    </>
  );
}
