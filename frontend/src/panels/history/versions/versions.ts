// A project's named versions, and the ways to change them.

import type * as wire from "../../../generated/wire";
import { answer } from "../../../sync/api";
import { Watched } from "../../../sync/watched";
import { api } from "../../server";

const VERSIONS = "/api/v1/projects/{project}/versions";

export class Versions {
  /** The latest moment first. Those that were loaded last stay through a failure. */
  readonly listed = new Watched<{ versions?: readonly wire.VersionInfo[]; error?: Error }>({});
  readonly #project: string;
  #round = 0;

  constructor(project: string) {
    this.#project = project;
  }

  at(seq: number): wire.VersionInfo | undefined {
    return this.listed.value.versions?.find((version) => version.seq === seq);
  }

  async refresh(): Promise<void> {
    this.#round += 1;
    const round = this.#round;
    const listed = await answer(api.GET(VERSIONS, { params: { path: { project: this.#project } } })).catch(
      (error: Error) => ({ versions: this.listed.value.versions, error }),
    );
    if (round === this.#round) this.listed.set(listed);
    if ("error" in listed) throw listed.error;
  }

  /** The change has been made, so its dialog must not offer to make it again. */
  #refreshQuietly(): Promise<void> {
    return this.refresh().catch(() => undefined);
  }

  async create(body: wire.NewVersion): Promise<void> {
    await answer(api.POST(VERSIONS, { params: { path: { project: this.#project } }, body }));
    await this.#refreshQuietly();
  }

  async rename(version: string, name: string): Promise<void> {
    const params = { path: { project: this.#project, version } };
    await answer(api.PATCH(`${VERSIONS}/{version}`, { params, body: { name } }));
    await this.#refreshQuietly();
  }

  async delete(version: string): Promise<void> {
    await answer(api.DELETE(`${VERSIONS}/{version}`, { params: { path: { project: this.#project, version } } }));
    await this.#refreshQuietly();
  }
}
