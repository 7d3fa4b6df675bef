// The jobs on a project as a whole. Each settles when its job has ended.

import type * as wire from "../../generated/wire";
import { answer } from "../../sync/api";
import { resultOf, sendForm } from "../levels/jobs";
import { api } from "../server";

type Progressed = (share: number) => void;

export async function fork(project: string, body: wire.ForkRequest, progressed: Progressed) {
  const job = await answer(api.POST("/api/v1/projects/{project}/forks", { params: { path: { project } }, body }));
  return resultOf(project, job, progressed);
}

export async function verify(project: string, body: wire.VerifyRequest, progressed: Progressed) {
  const params = { path: { project } };
  const job = await answer(api.POST("/api/v1/projects/{project}/verifications", { params, body }));
  return resultOf(project, job, progressed);
}

export async function writeArchive(project: string, progressed: Progressed) {
  const job = await answer(api.POST("/api/v1/projects/{project}/archives", { params: { path: { project } } }));
  return { ...(await resultOf(project, job, progressed)), url: `/api/v1/projects/${project}/jobs/${job.id}/file` };
}

export async function openArchive(file: File, sent: Progressed, progressed: Progressed) {
  const form = new FormData();
  form.set("file", file);
  return resultOf(null, await sendForm<wire.UnarchiveJob>("/api/v1/archives", form, sent), progressed);
}
