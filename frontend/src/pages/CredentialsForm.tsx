// The form for a username and a password, whether they are new or not.

import type { FormEvent } from "react";
import type * as wire from "../generated/wire";
import { Problem } from "../ui/Problem";
import { useAttempt } from "../ui/requests";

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
      <label className="labelled">
        Password
        <input
          name="password"
          type="password"
          autoComplete={isNew ? "new-password" : "current-password"}
          placeholder={isNew ? "At least 8 characters" : undefined}
          required
        />
      </label>
      <Problem error={attempt.error} />
      <button type="submit" className="primary" disabled={attempt.busy}>
        {verb}
      </button>
    </form>
  );
}
