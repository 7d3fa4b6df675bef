// A link or a secret, with a button that copies it.

import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const copy = () => {
    field.current?.select();
    // `navigator.clipboard` is missing on plain http, which teams use on a LAN.
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <div className="line">
      <input
        ref={field}
        className="grow mono clip"
        aria-label={label}
        value={text}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <button type="button" onClick={copy}>
        {copied === text ? <Check /> : <Copy />}
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
