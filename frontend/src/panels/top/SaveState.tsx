// Whether my edits are saved, and what stands in the way if they are not.

import { Check, CloudOff, Eye, LoaderCircle, TriangleAlert } from "lucide-react";
import type { Status } from "../../sync/status";
import { counted } from "../../ui/numbers";
import { useWatched } from "../../ui/useWatched";
import { useWorkbench } from "../workbench";

export function SaveState() {
  const { Icon, text, tone } = summary(useWatched(useWorkbench().live.status));
  return (
    <span className={`save-state ${tone}`} role="status" aria-label="Save state">
      <Icon className={Icon === LoaderCircle ? "spin" : undefined} />
      {text}
    </span>
  );
}

/** It floats, so that the view does not jump under the pointer when the connection drops. */
export function Trouble() {
  const text = trouble(useWatched(useWorkbench().live.status));
  return (
    text && (
      <p className="trouble" role="alert">
        {text}
      </p>
    )
  );
}

function summary({ link, waiting, stalled, role }: Status) {
  if (link === "offline" || link === "blocked") {
    return {
      Icon: CloudOff,
      text: waiting ? `Offline, ${counted(waiting, "edit")} waiting` : "Offline",
      tone: "warning",
    };
  }
  if (link === "connecting") return { Icon: LoaderCircle, text: "Connecting…", tone: "" };
  if (stalled) return { Icon: TriangleAlert, text: "Saving is paused", tone: "warning" };
  if (waiting) return { Icon: LoaderCircle, text: "Saving…", tone: "" };
  return role === "viewer" ? { Icon: Eye, text: "View only", tone: "" } : { Icon: Check, text: "Saved", tone: "" };
}

function trouble({ link, stalled, fragile, role }: Status): string | null {
  const cause = {
    offline: "No connection to the server. Trying again…",
    blocked: "The server answers, but its live connection does not open. A proxy may be blocking WebSockets.",
    online: stalled ? "The server's database is not taking edits just now." : null,
    connecting: null,
  }[link];
  if (!cause || role === "viewer") return cause;
  if (fragile) return `${cause} This browser's storage is full or turned off: keep this tab open, or edits are lost.`;
  return `${cause} Your edits are kept in this browser until they are saved.`;
}
