// What the Benchmarks page asks of the server, and asking again while runs go on.

import { useEffect } from "react";
import type * as wire from "../../generated/wire";
import { api } from "../../panels/server";
import { answer, isRefusal } from "../../sync/api";
import { type Changeable, useLoaded } from "../../ui/requests";

const BUSY_MILLISECONDS = 500;
/** A teammate may start or delete one. */
const IDLE_MILLISECONDS = 5000;

export function isUnderWay({ status }: wire.BenchmarkSummary): boolean {
  return status === "queued" || status === "running";
}

/** Like `useLoaded`, and loads again a while after each answer: soon as long as `isBusy`. */
export function usePolled<Value>(load: () => Promise<Value>, isBusy: (value: Value) => boolean): Changeable<Value> {
  const loading = useLoaded(load);
  const { value, error, reload } = loading;
  useEffect(() => {
    if (!(value || error) || isRefusal(error, "not_found") || isRefusal(error, "not_signed_in")) return;
    const timer = setTimeout(reload, value && isBusy(value) ? BUSY_MILLISECONDS : IDLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [value, error, reload, isBusy]);
  return loading;
}

export function listRuns(project: string) {
  return answer(api.GET("/api/v1/projects/{project}/benchmarks", { params: { path: { project } } }));
}

export function listScenes(project: string) {
  return answer(api.GET("/api/v1/projects/{project}/scenes", { params: { path: { project } } }));
}

export function startRun(project: string, body: wire.NewBenchmark) {
  return answer(api.POST("/api/v1/projects/{project}/benchmarks", { params: { path: { project } }, body }));
}

export function loadRun(project: string, benchmark: string) {
  const params = { path: { project, benchmark } };
  return answer(api.GET("/api/v1/projects/{project}/benchmarks/{benchmark}", { params }));
}

export function cancelRun(project: string, benchmark: string) {
  const params = { path: { project, benchmark } };
  return answer(api.POST("/api/v1/projects/{project}/benchmarks/{benchmark}/cancel", { params }));
}

export function deleteRun(project: string, benchmark: string) {
  const params = { path: { project, benchmark } };
  return answer(api.DELETE("/api/v1/projects/{project}/benchmarks/{benchmark}", { params }));
}
