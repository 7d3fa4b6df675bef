// The HTTP API, typed by the server's OpenAPI document.

import createClient, { type Client } from "openapi-fetch";
import type { paths } from "../generated/openapi";
import type * as wire from "../generated/wire";
import { withLink } from "./heldLinks";

export type Api = Client<paths>;

/** A request that failed, with a message for people. */
export class Refusal extends Error {
  constructor(
    readonly code: wire.Problem["code"],
    message: string,
  ) {
    super(message);
  }
}

/** `csrfToken` is asked for each request, because signing in changes it. */
export function createApi(
  baseUrl: string,
  fetch: (request: Request) => Promise<Response>,
  csrfToken: () => string,
): Api {
  const api = createClient<paths>({ baseUrl, fetch });
  api.use({ onRequest: ({ request }) => void request.headers.set("X-CSRFToken", csrfToken()) });
  api.use({
    onRequest({ request }) {
      const url = withLink(request.url);
      return request.method === "GET" && url !== request.url ? new Request(url, request) : undefined;
    },
  });
  return api;
}

/** The body of a successful answer. Anything else is thrown as a `Refusal`. */
export async function answer<Data>(
  request: Promise<{ data?: Data; error?: wire.Problem; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await request.catch(() => {
    throw new Refusal("unavailable", "The server cannot be reached. Check your connection, and try again.");
  });
  if (response.ok) return data as Data;
  // A proxy in between answers with a page of its own.
  if (!error?.code) throw new Refusal("unavailable", `The server answered with the status ${response.status}`);
  throw new Refusal(error.code, error.message);
}

export function isRefusal(error: unknown, code: Refusal["code"]): boolean {
  return error instanceof Refusal && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function fileUrl(project: string, file: string): string {
  return withLink(`/api/v1/projects/${project}/files/${file}`);
}

export function uploadFile(api: Api, project: string, file: File): Promise<wire.FileInfo> {
  const form = new FormData();
  form.set("file", file);
  return answer(
    api.POST("/api/v1/projects/{project}/files", {
      params: { path: { project } },
      body: { file: file.name },
      bodySerializer: () => form,
    }),
  );
}
