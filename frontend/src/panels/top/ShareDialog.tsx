// The project's members and their roles. Owners change them, and invite more.

import { X } from "lucide-react";
import { type FormEvent, useCallback, useState } from "react";
import type * as wire from "../../generated/wire";
import { answer } from "../../sync/api";
import { Dialog } from "../../ui/Dialog";
import { navigate } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { useAttempt, useLoaded } from "../../ui/requests";
import { useWatched } from "../../ui/useWatched";
import { personToken } from "../../viewport/palette";
import { api } from "../server";
import { useWorkbench } from "../workbench";
import { Invitations } from "./Invitations";
import { ROLE_LABELS, RoleSelect } from "./RoleSelect";
import { initialOf } from "./Teammates";

const MEMBER = "/api/v1/projects/{project}/members/{username}";

export function ShareDialog() {
  const { project, account, live, closeDialog } = useWorkbench();
  const isOwner = useWatched(live.status).role === "owner";
  const attempt = useAttempt();
  const [newcomer, setNewcomer] = useState("");
  const members = useLoaded(
    useCallback(
      () => answer(api.GET("/api/v1/projects/{project}/members", { params: { path: { project } } })),
      [project],
    ),
  );

  const setRole = async (username: string, role: wire.Role) => {
    await answer(api.PUT(MEMBER, { params: { path: { project, username } }, body: { role } }));
    members.reload();
  };
  const remove = async (username: string) => {
    await answer(api.DELETE(MEMBER, { params: { path: { project, username } } }));
    if (username === account.username) navigate("/");
    else members.reload();
  };
  const add = (event: FormEvent) => {
    event.preventDefault();
    const name = newcomer.trim();
    void attempt.run(async () => {
      // Adding sets the role, so it would demote somebody who is here already.
      const known = members.value?.members.some(({ username }) => username.toLowerCase() === name.toLowerCase());
      if (known) throw new Error(`${name} is a member already`);
      await setRole(name, "editor");
      setNewcomer("");
    });
  };

  return (
    <Dialog title={`Share ${live.name.value}`} onClose={closeDialog}>
      {isOwner && <Invitations />}
      <section className="stack">
        <h3>Members</h3>
        <ul className="stack">
          {members.value?.members.map(({ username, role }, color) => {
            const isMe = username === account.username;
            return (
              <li key={username} className="line">
                <span className="avatar" style={{ "--person": `var(${personToken(color)})` }}>
                  {initialOf(username)}
                </span>
                <span className="grow clip">
                  {username} {isMe && <span className="muted">(you)</span>}
                </span>
                {isOwner ? (
                  <RoleSelect
                    label={`Role of ${username}`}
                    value={role}
                    onChange={(next) => attempt.run(() => setRole(username, next))}
                  />
                ) : (
                  <span className="muted">{ROLE_LABELS[role]}</span>
                )}
                {isOwner && (
                  <button
                    type="button"
                    className="icon"
                    aria-label={isMe ? "Leave the project" : `Remove ${username}`}
                    title={isMe ? "Leave the project" : "Remove"}
                    onClick={() => attempt.run(() => remove(username))}
                  >
                    <X />
                  </button>
                )}
              </li>
            );
          })}
        </ul>
        {isOwner ? (
          <form className="line" onSubmit={add}>
            <input
              className="grow"
              aria-label="Username"
              placeholder="Username of somebody who has an account"
              value={newcomer}
              onChange={(event) => setNewcomer(event.target.value)}
            />
            <button type="submit" disabled={!newcomer.trim()}>
              Add
            </button>
          </form>
        ) : (
          <div className="line">
            <p className="grow muted">Owners can invite people and change roles.</p>
            <button type="button" onClick={() => attempt.run(() => remove(account.username))}>
              Leave the project
            </button>
          </div>
        )}
        <Problem error={attempt.error ?? members.error} />
      </section>
    </Dialog>
  );
}
