// Keeping the address on the open scene, moment and comparison, so that a reload or a copied link opens the same.

import type { Workbench } from "../../workbench";
import { addressOf, momentIn } from "./address";

/** Browsers refuse a page that rewrites its address for each step of a slider. */
const REST_MILLISECONDS = 300;

/** Opens what the address names. Gives the function that stops it. */
export function tieToAddress({ editor, guest, history, live: { past } }: Workbench): () => void {
  const read = (part: "at" | "from" | "to") => (guest ? null : momentIn(location.search, part));
  const [at, start, end] = [read("at"), read("from"), read("to")];
  const scene = new URLSearchParams(location.search).get("scene");
  if ([at, start, end].some(Number.isNaN)) {
    editor.notices.tell({ tone: "error", title: "The link's moment must be an event's number" });
  } else {
    if (start !== null) history.compare(start, end);
    // The scene may have been deleted since.
    if (at !== null) void past.reach(at).then((reached) => reached && scene && editor.open(scene));
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = () =>
    window.history.replaceState(null, "", addressOf(editor.owner.value, past.wanted.value, history.comparison.value));
  const writeSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(write, REST_MILLISECONDS);
  };
  const stops = [
    editor.owner.subscribe(() => (editor.inPast ? writeSoon() : write())),
    past.wanted.subscribe(writeSoon),
    history.comparison.subscribe(writeSoon),
  ];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
