// Taking files that are dropped anywhere on the window.

import { useEffect, useRef, useState } from "react";

/** Tells whether files are being held over the window, while they are `welcome`. */
export function useFileDrop(take: (data: DataTransfer) => void, welcome: () => boolean = () => true): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useRef({ take, welcome });
  latest.current = { take, welcome };

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent, data: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // Otherwise the browser would leave the page to show the file.
        event.preventDefault();
        handle(event, event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragover", (_, data) => {
      data.dropEffect = latest.current.welcome() ? "copy" : "none";
      setHovering(latest.current.welcome());
    });
    on("dragleave", (event) => event.relatedTarget || setHovering(false));
    on("drop", (_, data) => {
      setHovering(false);
      if (latest.current.welcome()) latest.current.take(data);
    });
    return () => listening.abort();
  }, []);
  return hovering;
}
