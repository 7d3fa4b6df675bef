// The browser's socket, storage and timers, for syncing one project.

import { api } from "../panels/server";
import { httpSource } from "../sync/httpSource";
import type { Ports } from "../sync/ports";

export function browserPorts(project: string, actorId: string): Ports {
  return {
    source: httpSource(api, project, actorId),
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
    openSocket(after, listener) {
      const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/projects/${project}?after=${after}`);
      socket.onmessage = (message) => listener.received(message.data);
      socket.onclose = (closing) => listener.closed(closing.code);
      return {
        send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
        close: () => socket.close(),
      };
    },
  };
}
