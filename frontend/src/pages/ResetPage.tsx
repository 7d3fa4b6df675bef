// Following a link that sets a new password.

import { type FormEvent, useCallback } from "react";
import { api } from "../panels/server";
import { answer, isRefusal } from "../sync/api";
import { Problem } from "../ui/Problem";
import { useAttempt, useLoaded } from "../ui/requests";
import { Card, Loading, NotFound, Unreachable } from "./messages";
import { NewPasswordFields, newPasswordIn } from "./PasswordField";

const RESET = "/api/v1/password-resets/{secret}";

export function ResetPage({ secret }: { secret: string }) {
  const attempt = useAttempt();
  const offer = useLoaded(useCallback(() => answer(api.GET(RESET, { params: { path: { secret } } })), [secret]));
  if (isRefusal(offer.error, "not_found")) {
    return <NotFound title="This link no longer works">{offer.error?.message}</NotFound>;
  }
  if (!offer.value) return offer.error ? <Unreachable error={offer.error} retry={offer.reload} /> : <Loading />;

  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const given = new FormData(event.currentTarget);
    void attempt.run(async () => {
      await answer(api.POST(RESET, { params: { path: { secret } }, body: { password: newPasswordIn(given) } }));
      location.replace("/");
    });
  };
  return (
    <Card title="Choose a new password">
      <form className="stack" onSubmit={submit}>
        <label className="labelled">
          Username
          <input readOnly autoComplete="username" value={offer.value.username} />
        </label>
        <NewPasswordFields />
        <Problem error={attempt.error} />
        <button type="submit" className="primary" disabled={attempt.busy}>
          Set password and sign in
        </button>
      </form>
    </Card>
  );
}
