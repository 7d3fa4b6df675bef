// The browser's socket, storage and timers, for syncing one project.

import { api } from "../panels/server";
import { isRefusal } from "../sync/api";
import { withLink } from "../sync/heldLinks";
import { httpSource } from "../sync/httpSource";
import type { Ports, Source } from "../sync/ports";

/** A guest has no `actorId`. */
export function browserPorts(project: string, actorId: string | null): Ports {
  const source = httpSource(api, project, actorId);
  return {
    source: actorId === null ? startingOver(source) : source,
    storage: {
      keys: () => Object.keys(localStorage),
      get: (key) => localStorage.getItem(key),
      set: (key, text) => localStorage.setItem(key, text),
      remove: (key) => localStorage.removeItem(key),
    },
    clock: {
      now: () => Date.now(),
      after(milliseconds, run) {
        const timer = setTimeout(run, milliseconds);
        return () => clearTimeout(timer);
      },
    },
    random: Math.random,
    openSocket({ seq, hash }, listener) {
      const socket = new WebSocket(
        withLink(`${location.origin.replace("http", "ws")}/ws/v1/projects/${project}?after=${seq}&hash=${hash}`),
      );
      socket.onmessage = (message) => listener.received(message.data);
      socket.onclose = (closing) => listener.closed(closing.code);
      return {
        send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
        close: () => socket.close(),
      };
    },
  };
}

/** A guest gets only recent events, so a tab that has slept through a gap can never fill it. */
function startingOver(source: Source): Source {
  const events: Source["events"] = (after, limit) =>
    source.events(after, limit).catch((error) => {
      if (isRefusal(error, "stale")) location.reload();
      throw error;
    });
  return { ...source, events };
}
