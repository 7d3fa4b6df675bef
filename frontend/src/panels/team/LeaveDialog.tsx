// Asking before I leave a project, since I cannot come back by myself.

import { answer } from "../../sync/api";
import { ConfirmDialog } from "../../ui/Dialog";
import { api } from "../server";

export function LeaveDialog(props: { project: string; me: string; onLeft(): void; onClose(): void }) {
  const params = { path: { project: props.project, username: props.me } };
  const leave = () =>
    answer(api.DELETE("/api/v1/projects/{project}/members/{username}", { params })).then(props.onLeft);
  return (
    <ConfirmDialog title="Leave this project?" verb="Leave" onConfirm={leave} onClose={props.onClose}>
      <p>Your edits and comments stay. Only an owner can let you in again.</p>
    </ConfirmDialog>
  );
}
