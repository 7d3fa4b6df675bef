// Keeping the address on the open scene and moment, so that a reload or a copied link opens the same.

import type { Workbench } from "../../workbench";
import { addressOf, momentIn } from "./address";

/** Browsers refuse a page that rewrites its address for each step of a slider. */
const REST_MILLISECONDS = 300;

/** Opens the moment that the address names. Gives the function that stops it. */
export function tieToAddress({ editor, guest, live: { past } }: Workbench): () => void {
  const at = guest ? null : momentIn(location.search);
  const scene = new URLSearchParams(location.search).get("scene");
  if (Number.isNaN(at)) editor.notices.tell({ tone: "error", title: "The link's moment must be an event's number" });
  // The scene may have been deleted since.
  else if (at !== null) void past.reach(at).then((reached) => reached && scene && editor.open(scene));

  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = () => history.replaceState(null, "", addressOf(editor.owner.value, past.wanted.value));
  const writeSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(write, REST_MILLISECONDS);
  };
  const stops = [
    editor.owner.subscribe(() => (editor.inPast ? writeSoon() : write())),
    past.wanted.subscribe(writeSoon),
  ];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
