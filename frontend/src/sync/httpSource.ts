// Reading one project through the HTTP API.

import { type Api, answer, Refusal } from "./api";
import type { Source } from "./ports";

// A request on a dead network can hang for many minutes, and would hold up every retry behind it.
const PROBE_MILLISECONDS = 10_000;
const PAGE_MILLISECONDS = 120_000;

/** A guest has no `actorId`. */
export function httpSource(api: Api, project: string, actorId: string | null): Source {
  const path = { project };
  return {
    document: (at) => answer(api.GET("/api/v1/projects/{project}/document", { params: { path, query: { at } } })),

    async name() {
      const options = { params: { path }, signal: AbortSignal.timeout(PROBE_MILLISECONDS) };
      return (await answer(api.GET("/api/v1/projects/{project}", options))).name;
    },

    async events(after, limit) {
      const options = { params: { path, query: { after, limit } }, signal: AbortSignal.timeout(PAGE_MILLISECONDS) };
      return (await answer(api.GET("/api/v1/projects/{project}/events", options))).events;
    },

    async probe() {
      const signal = AbortSignal.timeout(PROBE_MILLISECONDS);
      const { account } = await answer(api.GET("/api/v1/session", { signal }));
      // If another tab has signed in as somebody else, the waiting edits must not be sent in their name.
      if (actorId !== null && account?.actor_id !== actorId)
        throw new Refusal("not_signed_in", "You have been signed out");
      await answer(api.GET("/api/v1/projects/{project}", { params: { path }, signal }));
    },
  };
}
