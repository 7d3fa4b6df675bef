// Which rows the Assets panel lists, and unfolding and scrolling to one that is selected, moved or flashed.

import { type RefObject, useEffect, useState } from "react";
import type { Id } from "../../model/document/records";
import { listRequests } from "../listRequests";
import { useRenaming } from "../useRenaming";
import type { Workbench } from "../workbench";
import { assetRows, type Folds, revealing } from "./rows";

export function useAssetRows(bench: Workbench, list: RefObject<HTMLElement | null>) {
  const { editor, live } = bench;
  const [search, setSearch] = useState("");
  const [folds, setFolds] = useState<Folds>(new Map());
  const [reveal, setReveal] = useState<{ index: number } | null>(null);
  const [flash, setFlash] = useState<{ id: Id; count: number } | null>(null);

  const show = (id: Id | null): boolean => {
    const { document } = editor;
    const record = document.get(id);
    if (!record) return false;
    const indexIn = (within: Folds, wanted: string) =>
      assetRows(document, within, wanted).findIndex(({ key }) => key === id);
    const opened = revealing(document, folds, record);
    const index = indexIn(opened, "");
    if (index < 0) return false;
    const found = indexIn(opened, search);
    if (found < 0) setSearch("");
    setFolds(opened);
    setReveal({ index: found < 0 ? index : found });
    return true;
  };
  useEffect(() => {
    const stops = [
      editor.asset.subscribe(show),
      live.accepted.subscribe(({ event }) => event?.type === "move_to_folder" && show(editor.asset.value)),
      listRequests(bench).flash.subscribe((id) => show(id) && setFlash({ id, count: (flash?.count ?? 0) + 1 })),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  });

  // The row that I am typing in stays, wherever a teammate puts it and whatever they call it.
  const foldsTo = (id: Id | null) => {
    const record = editor.document.get(id);
    return record ? revealing(editor.document, folds, record) : folds;
  };
  const { renamed, nameOf } = useRenaming(list, show, (id) => setFolds(foldsTo(id)));

  return {
    rows: assetRows(editor.document, foldsTo(renamed), search, renamed),
    renamed,
    nameOf,
    search,
    setSearch,
    setOpen: (key: string, open: boolean) => setFolds((earlier) => new Map(earlier).set(key, open)),
    reveal,
    scrollTo: (index: number) => setReveal({ index }),
    flash,
    endFlash: () => setFlash(null),
  };
}
