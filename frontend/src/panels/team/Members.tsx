// A project's members and their roles. Owners change them, and anybody may leave.

import "../top/top.css";
import { X } from "lucide-react";
import { type FormEvent, useCallback, useState } from "react";
import type * as wire from "../../generated/wire";
import { answer } from "../../sync/api";
import { navigate } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { useAttempt, useLoaded } from "../../ui/requests";
import { personToken } from "../../viewport/palette";
import { api } from "../server";
import { initialOf } from "../top/Teammates";
import { LeaveDialog } from "./LeaveDialog";
import { ROLE_LABELS, RoleSelect } from "./RoleSelect";

const MEMBER = "/api/v1/projects/{project}/members/{username}";

interface Props {
  project: string;
  /** My username. */
  me: string;
  isOwner: boolean;
  onChange?(): void;
}

export function Members({ project, me, isOwner, onChange }: Props) {
  const attempt = useAttempt();
  const [newcomer, setNewcomer] = useState("");
  const [leaving, setLeaving] = useState(false);
  const members = useLoaded(
    useCallback(
      () => answer(api.GET("/api/v1/projects/{project}/members", { params: { path: { project } } })),
      [project],
    ),
  );

  const changed = () => {
    members.reload();
    onChange?.();
  };
  const setRole = (username: string, role: wire.Role) =>
    answer(api.PUT(MEMBER, { params: { path: { project, username } }, body: { role } })).then(changed);
  const remove = (username: string) => answer(api.DELETE(MEMBER, { params: { path: { project, username } } }));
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
    <div className="stack">
      <ul className="stack" aria-label="Members">
        {members.value?.members.map(({ username, role }, color) => {
          const isMe = username === me;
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
                  onClick={() => (isMe ? setLeaving(true) : attempt.run(() => remove(username).then(changed)))}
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
          <button type="button" onClick={() => setLeaving(true)}>
            Leave the project…
          </button>
        </div>
      )}
      <Problem error={attempt.error ?? members.error} />
      {leaving && (
        <LeaveDialog project={project} me={me} onLeft={() => navigate("/")} onClose={() => setLeaving(false)} />
      )}
    </div>
  );
}
