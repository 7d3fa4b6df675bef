// Unfolding the way to what I select or rearrange, and scrolling to it. Teammates' edits do neither.

import { useEffect, useState } from "react";
import type { Workbench } from "../workbench";
import { idsOf, type Row, wayTo } from "./rows";

export function useReveal({ editor, unfolded, live }: Workbench, rows: readonly Row[]) {
  const [reveal, setReveal] = useState<{ index: number } | null>(null);
  /** The rows that lead to it are there only after the next render. */
  const [wanted, setWanted] = useState<string | null>(null);
  if (wanted) {
    setWanted(null);
    setReveal({ index: rows.findLastIndex((row) => idsOf(row).includes(wanted)) });
  }
  useEffect(() => {
    let shown = editor.selectionNumber;
    const show = () => {
      shown = editor.selectionNumber;
      const way = [...wayTo(editor.selected, (group) => editor.document.members(group))];
      if (way.some((id) => !unfolded.value.has(id))) unfolded.set(new Set([...unfolded.value, ...way]));
      setWanted(editor.selection.value.at(-1) ?? null);
    };
    const stops = [
      editor.selection.subscribe(() => shown !== editor.selectionNumber && show()),
      live.accepted.subscribe(({ event }) => event?.changes.some(({ op }) => op === "place") && show()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [editor, unfolded, live]);
  const scrollTo = (index: number) => {
    setWanted(null);
    setReveal({ index });
  };
  return { reveal, scrollTo };
}
