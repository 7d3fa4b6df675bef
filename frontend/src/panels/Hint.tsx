// What an empty panel says to do next.

import type { ReactNode } from "react";

export function Hint({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="hint">
      <strong>{title}</strong>
      {children}
    </div>
  );
}
