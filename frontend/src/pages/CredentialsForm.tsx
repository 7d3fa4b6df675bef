// The form for a username and a password, whether they are new or not.

import type { FormEvent } from "react";
import type * as wire from "../generated/wire";
import { Problem } from "../ui/Problem";
import { useAttempt } from "../ui/requests";
import { PasswordField } from "./PasswordField";

interface Props {
  verb: string;
  isNew?: boolean;
  onSubmit(credentials: wire.Credentials): Promise<void>;
}

export function CredentialsForm({ verb, isNew, onSubmit }: Props) {
  const attempt = useAttempt();
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    void attempt.run(() =>
      onSubmit({ username: String(form.get("username")), password: String(form.get("password")) }),
    );
  };
  return (
    <form className="stack" onSubmit={submit}>
      <label className="labelled">
        Username
        {/* biome-ignore lint/a11y/noAutofocus: the form is all that the page has */}
        <input name="username" autoComplete="username" autoCapitalize="none" required autoFocus />
      </label>
      <PasswordField label="Password" isNew={isNew} />
      <Problem error={attempt.error} />
      <button type="submit" className="primary" disabled={attempt.busy}>
        {verb}
      </button>
    </form>
  );
}
