// Making and revoking my API tokens.

import { KeyRound } from "lucide-react";
import { type FormEvent, useState } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { CopyField } from "../ui/CopyField";
import { ConfirmDialog } from "../ui/Dialog";
import { useAttempt, useLoaded } from "../ui/requests";
import { briefTime } from "../ui/times";
import { Shell } from "./Shell";

const loadTokens = () => answer(api.GET("/api/v1/tokens"));

export function TokensPage({ account }: { account: wire.Account }) {
  const { value, error, reload } = useLoaded(loadTokens);
  const attempt = useAttempt();
  const [made, setMade] = useState<wire.CreatedToken | null>(null);
  const [doomed, setDoomed] = useState<wire.TokenInfo | null>(null);

  const create = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    const given = new FormData(form);
    void attempt.run(async () => {
      const body = { name: String(given.get("name")), read_only: given.has("read_only") };
      setMade(await answer(api.POST("/api/v1/tokens", { body })));
      form.reset();
      reload();
    });
  };
  const revoke = async (token: string) => {
    await answer(api.DELETE("/api/v1/tokens/{token}", { params: { path: { token } } }));
    if (token === made?.id) setMade(null);
    reload();
  };

  return (
    <Shell title="API tokens" account={account} error={attempt.error ?? error}>
      <p className="muted">
        A script that sends <code className="mono">Authorization: Bearer TOKEN</code> acts as you in all your projects,
        with an undo stack of its own.
      </p>
      <form className="line" onSubmit={create}>
        <input
          className="grow"
          name="name"
          aria-label="Name"
          placeholder="What is it for?"
          autoComplete="off"
          required
        />
        <label className="line check">
          <input type="checkbox" name="read_only" /> Read-only
        </label>
        <button type="submit" className="primary" disabled={attempt.busy}>
          Create token
        </button>
      </form>
      {made && (
        <div className="secret stack">
          <p>Copy the token for {made.name} now. It is not shown again.</p>
          <CopyField label="New token" text={made.secret} once />
        </div>
      )}
      {value?.tokens.length === 0 && <p className="nothing muted">You have no tokens.</p>}
      <ul className="table" aria-label="Tokens">
        {value?.tokens.map((token) => (
          <li key={token.id} className="line">
            <KeyRound />
            <span className="grow clip">{token.name}</span>
            <span className="muted">
              {token.read_only ? "Read-only" : "Reads and writes"} · made {briefTime(token.created_at)}
            </span>
            <button type="button" onClick={() => setDoomed(token)}>
              Revoke…
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title={`Revoke ${doomed.name}?`}
          verb="Revoke"
          onConfirm={() => revoke(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          <p>Scripts that use it stop working at once.</p>
        </ConfirmDialog>
      )}
    </Shell>
  );
}
