// Changing my password, and erasing my account.

import { type FormEvent, useState } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { ConfirmDialog } from "../ui/Dialog";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { useAttempt, useLoaded } from "../ui/requests";
import { fullTime } from "../ui/times";
import { NewPasswordFields, newPasswordIn, PasswordField } from "./PasswordField";
import { Section, Shell } from "./Shell";

const loadAccount = () => answer(api.GET("/api/v1/account"));

export function AccountPage({ account }: { account: wire.Account }) {
  const { value, error } = useLoaded(loadAccount);
  const [erasing, setErasing] = useState(false);
  return (
    <Shell title="Account" account={account} error={error}>
      <p className="muted">
        You are {account.username}
        {value && `, here since ${fullTime(value.joined_at)}`}.
      </p>
      <div className="columns">
        <Section title="Password">
          <PasswordChange username={account.username} />
        </Section>
        <Section title="Erase account">
          <p className="muted">
            Your name, roles and tokens are removed for good. Your edits and comments stay in their projects, as those
            of a former member.
          </p>
          {value && value.owned_alone.length > 0 && (
            <>
              <p>You are the last owner of these. First give each another owner, or move it to the bin.</p>
              <ul className="table" aria-label="Projects that only you own">
                {value.owned_alone.map(({ id, name }) => (
                  <li key={id} className="clip">
                    <Link href={`/projects/${id}/team`}>{name}</Link>
                  </li>
                ))}
              </ul>
            </>
          )}
          <div className="line">
            <button type="button" disabled={value?.owned_alone.length !== 0} onClick={() => setErasing(true)}>
              Erase my account…
            </button>
          </div>
        </Section>
      </div>
      {erasing && <EraseDialog username={account.username} onClose={() => setErasing(false)} />}
    </Shell>
  );
}

function PasswordChange({ username }: { username: string }) {
  const attempt = useAttempt();
  const [changed, setChanged] = useState(false);
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    const given = new FormData(form);
    setChanged(false);
    void attempt.run(async () => {
      const body = { current: String(given.get("current")), password: newPasswordIn(given) };
      await answer(api.PUT("/api/v1/account/password", { body }));
      form.reset();
      setChanged(true);
    });
  };
  return (
    <form className="stack" onSubmit={submit}>
      <p className="muted">
        A new password signs you out everywhere else. Your <Link href="/tokens">API tokens</Link> go on working.
      </p>
      <PasswordField label="Current password" name="current" username={username} />
      <NewPasswordFields />
      <Problem error={attempt.error} />
      <div className="line">
        <button type="submit" className="primary" disabled={attempt.busy}>
          Change password
        </button>
        <span role="status">{changed && "Your password has been changed."}</span>
      </div>
    </form>
  );
}

function EraseDialog({ username, onClose }: { username: string; onClose(): void }) {
  const [password, setPassword] = useState("");
  const erase = async () => {
    await answer(api.POST("/api/v1/account/erasure", { body: { password } }));
    location.assign("/");
  };
  return (
    <ConfirmDialog title={`Erase ${username}?`} verb="Erase for good" onConfirm={erase} onClose={onClose}>
      <p>This cannot be undone. Projects in the bin that only you own go when their 30 days are over.</p>
      <PasswordField label="Your password" username={username} onChange={setPassword} />
    </ConfirmDialog>
  );
}
