// A link or a secret, with a button that copies it.

import { Check, Copy } from "lucide-react";
import { useEffect, useRef, useState } from "react";

interface Props {
  label: string;
  text: string;
  /** It has just been made and is never shown again, so it takes the focus, which also scrolls to it. */
  once?: boolean;
}

export function CopyField({ label, text, once = false }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  useEffect(() => {
    if (once && text) field.current?.focus();
  }, [once, text]);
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
