// What the pages about one project need to know first.

import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";

/** The project's name, and the account's role in it. */
export async function loadMembership(project: string, account: wire.Account) {
  const params = { path: { project } };
  const [{ name }, { members }] = await Promise.all([
    answer(api.GET("/api/v1/projects/{project}", { params })),
    answer(api.GET("/api/v1/projects/{project}/members", { params })),
  ]);
  return { name, role: members.find(({ actor_id }) => actor_id === account.actor_id)?.role };
}
