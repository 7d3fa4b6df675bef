// Starting jobs that take an upload, and following any job until it ends.

import type * as wire from "../../generated/wire";
import { answer, isRefusal, Refusal } from "../../sync/api";
import type { PathedFile } from "../../ui/droppedFiles";
import { api, csrfToken } from "../server";

/** The server answers sooner if the job ends. */
const WAIT_SECONDS = 0.4;
const RETRY_MILLISECONDS = 2000;
const MOST_RETRIES = 30;

export function startImport(project: string, files: readonly PathedFile[], sent: (share: number) => void) {
  return sendForm<wire.ImportJob>(`/api/v1/projects/${project}/imports`, formOf(files), sent);
}

export function formOf(files: readonly PathedFile[]): FormData {
  const form = new FormData();
  for (const { file, path } of files) {
    form.append("file", file);
    form.append("path", path);
  }
  return form;
}

/** `fetch` cannot tell how much it has sent, so this one request goes the older way. */
export function sendForm<Answer>(url: string, form: FormData, sent: (share: number) => void) {
  return answer<Answer>(
    new Promise((resolve, reject) => {
      const request = Object.assign(new XMLHttpRequest(), { responseType: "json", onerror: reject });
      request.upload.onprogress = ({ loaded, total }) => sent(total ? loaded / total : 0);
      request.onload = () => {
        const { response: body, status } = request;
        resolve({ data: body, error: body, response: new Response(null, { status }) });
      };
      request.open("POST", url);
      request.setRequestHeader("X-CSRFToken", csrfToken());
      request.send(form);
    }),
  );
}

/** A job that fails is thrown as a `Refusal`, whose `cause` is its error. A server out of reach is waited for. */
export async function resultOf<Job extends wire.Job>(
  project: string | null,
  started: Job,
  progressed: (share: number) => void,
) {
  const query = { wait: WAIT_SECONDS };
  const look = (job: string): Promise<wire.Job> =>
    project === null
      ? answer(api.GET("/api/v1/jobs/{job}", { params: { path: { job }, query } }))
      : answer(api.GET("/api/v1/projects/{project}/jobs/{job}", { params: { path: { project, job }, query } }));
  let job = started;
  for (let failures = 0; !job.result; ) {
    if (job.error) throw Object.assign(new Refusal(job.error.code, job.error.message), { cause: job.error });
    progressed(job.progress);
    try {
      job = (await look(job.id)) as Job;
      failures = 0;
    } catch (error) {
      failures += 1;
      if (!isRefusal(error, "unavailable") || failures > MOST_RETRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
  return job.result as NonNullable<Job["result"]>;
}
