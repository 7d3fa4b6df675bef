// The row of tabs above the middle of the window.

import { Gamepad2, X } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import type { Document } from "../../model/document/document";
import { recordName } from "../../model/document/records";
import { useWatched } from "../../ui/useWatched";
import { KindIcon } from "../KindIcon";
import { useEditing } from "../workbench";
import type { TabId } from "./tabs";

const MIDDLE = 1;
const FIXED_TITLES: Record<TabId, string> = { scene: "Scene", game: "Game", container: "Container" };

export function tabTitle(document: Document, tab: TabId): string {
  const asset = document.get(tab);
  return asset ? recordName(asset) : (FIXED_TITLES[tab] ?? "Absent");
}

export function TabStrip() {
  const { tabs, editor } = useEditing();
  const active = useWatched(tabs.active);
  const assets = useWatched(tabs.assets);
  const strip = useRef<HTMLDivElement>(null);
  const position = tabs.all.indexOf(active);
  useEffect(() => {
    const chosen = strip.current?.children[position] as HTMLElement | undefined;
    chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (strip.current?.contains(document.activeElement)) chosen?.focus();
  }, [position]);

  const onKeyDown = (event: KeyboardEvent) => {
    const { all } = tabs;
    const next = { ArrowLeft: position - 1, ArrowRight: (position + 1) % all.length, Home: 0, End: -1 }[event.key];
    if (next !== undefined) tabs.show(all.at(next) as TabId);
    else if (event.key === "Delete" && assets.includes(active)) tabs.close(active);
    else return;
    event.preventDefault();
  };

  const clicked = (tab: TabId, { target, currentTarget }: MouseEvent<HTMLElement>) => {
    flushSync(() => ((target as Element).closest(".closer") ? tabs.close(tab) : tabs.show(tab)));
    // The keys that follow are meant for what the tab shows, and not for this strip.
    currentTarget.blur();
    document.querySelector<HTMLElement>(".tab-page:not([inert]) [role=application]")?.focus({ preventScroll: true });
  };

  return (
    <div
      ref={strip}
      className="tab-strip"
      role="tablist"
      aria-label="Tabs"
      onKeyDown={onKeyDown}
      onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
    >
      {tabs.all.map((tab) => {
        const asset = editor.document.get(tab);
        const title = tabTitle(editor.document, tab);
        return (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === active}
            tabIndex={tab === active ? 0 : -1}
            title={asset && `${title} (${asset.kind})`}
            onClick={(event) => clicked(tab, event)}
            onAuxClick={(event) => asset && event.button === MIDDLE && tabs.close(tab)}
          >
            {tab === "game" ? (
              <Gamepad2 />
            ) : (
              <KindIcon kind={asset?.kind ?? (assets.includes(tab) ? "texture" : tab)} />
            )}
            <span className="clip">{title}</span>
            {asset && (
              <span className="closer" title="Close" aria-hidden>
                <X />
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
