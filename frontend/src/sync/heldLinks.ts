// The share links by which this page has projects open. Every address of such a project carries its link.

import type { Cancel } from "./ports";

const secrets = new Map<string, string>();

export function holdLink(project: string, secret: string): Cancel {
  secrets.set(project, secret);
  return () => void secrets.delete(project);
}

export function withLink(url: string): string {
  const secret = secrets.get(/\/v1\/projects\/([^/?]+)/.exec(url)?.[1] ?? "");
  return secret === undefined ? url : `${url}${url.includes("?") ? "&" : "?"}link=${encodeURIComponent(secret)}`;
}
