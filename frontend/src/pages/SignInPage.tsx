// Signing in. It stands in for whatever page was asked for, which then loads.

import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { CredentialsForm } from "./CredentialsForm";
import { Card } from "./messages";

const NO_ACCOUNT = "No account yet? Ask a project's owner for an invitation. A new server prints a link for its first.";

export function SignInPage({ note = NO_ACCOUNT }: { note?: string }) {
  const signIn = async (body: wire.Credentials) => {
    await answer(api.POST("/api/v1/session", { body }));
    location.reload();
  };
  return (
    <Card title="Sign in to Diorama">
      <CredentialsForm verb="Sign in" onSubmit={signIn} />
      <p className="muted">{note}</p>
    </Card>
  );
}
