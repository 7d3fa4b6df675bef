// A link that has just been made for somebody else.

import type { ReactNode } from "react";
import { CopyField } from "../../ui/CopyField";

const THIS_COMPUTER = /^(localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\])$/;

export function NewLink({ label, url, children }: { label: string; url: string; children: ReactNode }) {
  const { hostname } = new URL(url);
  return (
    <>
      <CopyField label={label} text={url} once />
      <p className="muted">{children}</p>
      {THIS_COMPUTER.test(hostname) && (
        <p className="caution">
          It opens only on this computer. For others, start the server with <code>--host 0.0.0.0</code>, and put this
          computer's name or address in place of {hostname}.
        </p>
      )}
    </>
  );
}
