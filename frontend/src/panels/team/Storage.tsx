// How much of its quota a project has used.

import { useCallback } from "react";
import { answer } from "../../sync/api";
import { writeBytes } from "../../ui/numbers";
import { useLoaded } from "../../ui/requests";
import { api } from "../server";

const NEARLY_FULL = 0.9;

export function Storage({ project }: { project: string }) {
  const { value, error } = useLoaded(
    useCallback(
      () => answer(api.GET("/api/v1/projects/{project}/storage", { params: { path: { project } } })),
      [project],
    ),
  );
  if (!value) return <p className="muted">{error?.message}</p>;
  const { image_bytes: images, log_bytes: log, quota_bytes: quota } = value;
  const share = (images + log) / quota;
  return (
    <div className="stack">
      <progress aria-label="Storage used" value={Math.min(share, 1)} />
      <p>
        {writeBytes(images + log)} of {writeBytes(quota)}
        <span className="muted">
          : {writeBytes(images)} of images and {writeBytes(log)} of history.
        </span>
      </p>
      {share > NEARLY_FULL && (
        <p role="alert">
          This project is {share < 1 ? "nearly " : ""}full. Ask the server's admin for more room. Deleting frees none,
          since the history keeps what was deleted.
        </p>
      )}
    </div>
  );
}
