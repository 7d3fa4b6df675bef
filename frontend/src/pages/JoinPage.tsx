// Following a link that makes the server's first account, or that invites somebody to a project.

import { useCallback, useState } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer, isRefusal } from "../sync/api";
import { Problem } from "../ui/Problem";
import { useAttempt, useLoaded } from "../ui/requests";
import { CredentialsForm } from "./CredentialsForm";
import { Card, Loading, NotFound, Unreachable } from "./messages";

const INVITATION = "/api/v1/invitations/{secret}";
const AS_ROLE: Record<wire.Role, string> = { owner: "an owner", editor: "an editor", viewer: "a viewer" };

export function JoinPage({ secret, account }: { secret: string; account: wire.Account | null }) {
  const [way, setWay] = useState<"as I am" | "new" | "existing">(account ? "as I am" : "new");
  const attempt = useAttempt();
  const offer = useLoaded(useCallback(() => answer(api.GET(INVITATION, { params: { path: { secret } } })), [secret]));
  if (isRefusal(offer.error, "not_found")) {
    return <NotFound title="This link no longer works">{offer.error?.message}</NotFound>;
  }
  if (!offer.value) return offer.error ? <Unreachable error={offer.error} retry={offer.reload} /> : <Loading />;

  const accept = async (new_account?: wire.Credentials) => {
    const { project } = await answer(api.POST(INVITATION, { params: { path: { secret } }, body: { new_account } }));
    // The spent link leaves the browser's history.
    location.replace(project ? `/projects/${project}` : "/");
  };
  const signInAndAccept = async (body: wire.Credentials) => {
    await answer(api.POST("/api/v1/session", { body }));
    await accept();
  };

  const { project_name, invited_by, role } = offer.value;
  if (project_name === null) {
    return (
      <Card title="Welcome to Diorama">
        <p className="muted">Make this server's first account. You can invite others from any project.</p>
        <CredentialsForm verb="Create account" isNew onSubmit={accept} />
      </Card>
    );
  }
  return (
    <Card title={`Join ${project_name}`}>
      <p className="muted">
        {invited_by ?? "Somebody"} has invited you as {AS_ROLE[role]}.
      </p>
      {way === "as I am" && (
        <button type="button" className="primary" disabled={attempt.busy} onClick={() => attempt.run(accept)}>
          <span className="clip">Join as {account?.username}</span>
        </button>
      )}
      {way === "new" && <CredentialsForm verb="Create account and join" isNew onSubmit={accept} />}
      {way === "existing" && <CredentialsForm verb="Sign in and join" onSubmit={signInAndAccept} />}
      <Problem error={attempt.error} />
      <button type="button" className="quiet muted" onClick={() => setWay(way === "new" ? "existing" : "new")}>
        {way === "new" ? "I have an account already" : "Make a new account"}
      </button>
    </Card>
  );
}
