// Has Python write the cases and its answers to a temporary file before the parity tests run.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    casesFile: string;
    shotsFile: string;
  }
}

const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));

export default function generate(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), "diorama-parity-"));
  const remove = () => rmSync(folder, { recursive: true });
  const file = join(folder, "cases.jsonl");
  const shots = join(folder, "shots.json");
  const write = (module: string, path: string) =>
    execFileSync(join(REPOSITORY, ".venv/bin/python"), ["-m", module, path], { cwd: REPOSITORY, stdio: "inherit" });
  try {
    write("tests.parity", file);
    write("tests.parity.shots", shots);
  } catch (error) {
    remove();
    throw error;
  }
  project.provide("casesFile", file);
  project.provide("shotsFile", shots);
  return remove;
}
