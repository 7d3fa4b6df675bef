// Taking files that are dropped anywhere on the window.

import { useEffect, useRef, useState } from "react";

/** Gives the element that files are being held over, while they are `welcome`. */
export function useFileDrop(
  take: (data: DataTransfer, target: EventTarget | null) => void,
  welcome: () => boolean = () => true,
): EventTarget | null {
  const [hovering, setHovering] = useState<EventTarget | null>(null);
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
    on("dragover", (event, data) => {
      data.dropEffect = latest.current.welcome() ? "copy" : "none";
      setHovering(latest.current.welcome() ? event.target : null);
    });
    on("dragleave", (event) => event.relatedTarget || setHovering(null));
    on("drop", (event, data) => {
      setHovering(null);
      if (latest.current.welcome()) latest.current.take(data, event.target);
    });
    return () => listening.abort();
  }, []);
  return hovering;
}
