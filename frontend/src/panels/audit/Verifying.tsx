// The Verify button, and its verdict.

import { ShieldAlert, ShieldCheck } from "lucide-react";
import { type FormEvent, useState } from "react";
import type * as wire from "../../generated/wire";
import { counted } from "../../ui/numbers";
import { Problem } from "../../ui/Problem";
import { Progress } from "../levels/Progress";
import { verify } from "./requests";
import { useJob } from "./useJob";

interface Props {
  project: string;
  onVerified(found: wire.Verification): void;
}

export function Verifying({ project, onVerified }: Props) {
  const [kept, setKept] = useState("");
  const { progress, result, error, start } = useJob<wire.Verification>();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (progress) return;
    start(async (step) => {
      const found = await verify(project, { head_hash: kept.trim() || null }, step("Verifying"));
      onVerified(found);
      return found;
    });
  };
  return (
    <form className="stack" onSubmit={submit}>
      <div className="line">
        <input
          className="grow mono"
          aria-label="A head hash that you kept"
          placeholder="A kept head hash (optional)"
          value={kept}
          onChange={(event) => setKept(event.target.value)}
          autoComplete="off"
          spellCheck={false}
        />
        {/* Disabling it would take the keyboard's focus away. */}
        <button type="submit" className="primary" aria-disabled={Boolean(progress)}>
          Verify
        </button>
      </div>
      {progress && <Progress {...progress} />}
      <Problem error={error} />
      <div role="status">{result && <Verdict {...result} />}</div>
    </form>
  );
}

function Verdict({ sound, seq, first_bad_event: bad, problems, kept_seq: kept, access_log }: wire.Verification) {
  const access = access_log ? `, and so does the access log` : "";
  return (
    <div className={`verdict ${sound ? "sound" : "damaged"}`}>
      {sound ? <ShieldCheck /> : <ShieldAlert />}
      <div>
        <strong>
          {sound
            ? "The record is intact"
            : bad === null
              ? "The record did not verify"
              : `The record was altered at event ${bad}`}
        </strong>
        {sound && (
          <p>
            The chain of {counted(seq, "event")} matches its hashes{access}.
          </p>
        )}
        {problems.map((problem) => (
          <p key={problem}>{`${problem.charAt(0).toUpperCase()}${problem.slice(1)}.`}</p>
        ))}
        {kept !== null && (
          <p>Your hash is that of event {kept}, so nothing up to there has changed since you kept it.</p>
        )}
        {sound && kept === null && <p className="muted">To rule out a rewrite of the whole chain, give a kept hash.</p>}
      </div>
    </div>
  );
}
