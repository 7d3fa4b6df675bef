// Signing in, or up where the server allows that. It stands in for whatever page was asked for, which then loads.

import { useState } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { CredentialsForm } from "./CredentialsForm";
import { Card } from "./messages";

const NO_ACCOUNT = "No account yet? Ask a project's owner for an invitation. A new server prints a link for its first.";

export function SignInPage({ note, openSignUp }: { note?: string; openSignUp?: boolean }) {
  const [isNew, setNew] = useState(false);
  const submit = async (body: wire.Credentials) => {
    await answer(isNew ? api.POST("/api/v1/account", { body }) : api.POST("/api/v1/session", { body }));
    location.reload();
  };
  return (
    <Card title={isNew ? "Make an account" : "Sign in to Diorama"}>
      <CredentialsForm
        key={String(isNew)}
        verb={isNew ? "Create account" : "Sign in"}
        isNew={isNew}
        onSubmit={submit}
      />
      {openSignUp ? (
        <button type="button" className="quiet muted" onClick={() => setNew(!isNew)}>
          {isNew ? "I have an account already" : "Make a new account"}
        </button>
      ) : (
        <p className="muted">{note ?? NO_ACCOUNT}</p>
      )}
      {!isNew && <p className="muted">Forgot your password? The server's owner can give you a link to reset it.</p>}
    </Card>
  );
}
