// The History panel: the time slider, over the timeline, the versions or a comparison.

import "./history.css";
import type { IDockviewPanelProps } from "dockview-react";
import { ChevronsDownUp, ChevronsUpDown, ShieldCheck } from "lucide-react";
import { Tabs } from "radix-ui";
import { useEffect, useRef, useState } from "react";
import { useWatched } from "../../ui/useWatched";
import { ActionButton } from "../ActionButton";
import { useWorkbench } from "../workbench";
import { ChangesPage } from "./changes/ChangesPage";
import type { HistoryPage } from "./history";
import { TimeSlider } from "./past/TimeSlider";
import { FilterButton } from "./timeline/Filters";
import { TimelinePage } from "./timeline/TimelinePage";
import { VersionsPage } from "./versions/VersionsPage";

const PAGES = {
  timeline: ["Timeline", TimelinePage],
  versions: ["Versions", VersionsPage],
  changes: ["Changes", ChangesPage],
} as const satisfies Record<HistoryPage, unknown>;

export function HistoryPanel({ api, containerApi }: IDockviewPanelProps) {
  const { history, live } = useWorkbench();
  const page = useWatched(history.page);
  useEffect(() => {
    // A failure is shown on the page of versions, and tried again at the next heartbeat.
    const stop = live.topics.follow("versions", () => history.versions.refresh());
    live.topics.changed(["versions"]);
    return stop;
  }, [history, live]);
  // It may have been docked behind another panel.
  useEffect(() => history.called.subscribe(() => api.isVisible || api.setActive()), [api, history]);
  const pages = useRef<HTMLDivElement>(null);
  useEffect(() => history.page.subscribe(() => requestAnimationFrame(() => catchFocus(pages.current))), [history]);
  const [usualHeight, setUsualHeight] = useState<number | null>(null);
  const resize = () => {
    setUsualHeight(usualHeight === null ? api.group.height : null);
    api.group.api.setSize({ height: usualHeight ?? containerApi.height });
  };
  const resizing = usualHeight === null ? "Enlarge History" : "Shrink History";
  return (
    <Tabs.Root className="panel history" value={page} onValueChange={(name) => history.page.set(name as HistoryPage)}>
      <div className="history-top">
        <TimeSlider />
        <ActionButton action="audit" look="icon">
          <ShieldCheck />
        </ActionButton>
      </div>
      <header className="history-pages">
        <Tabs.List className="grow" aria-label="History pages">
          {Object.entries(PAGES).map(([name, [title]]) => (
            <Tabs.Trigger key={name} value={name} className="quiet">
              <span className="clip">{title}</span>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {page === "timeline" && <FilterButton />}
        <button type="button" className="icon" aria-label={resizing} title={resizing} onClick={resize}>
          {usualHeight === null ? <ChevronsUpDown /> : <ChevronsDownUp />}
        </button>
      </header>
      <div ref={pages} className="tab-pages">
        {Object.entries(PAGES).map(([name, [, Page]]) => (
          // The timeline stays, so that coming back from an event finds it scrolled as it was.
          <Tabs.Content
            key={name}
            value={name}
            className="tab-page panel"
            tabIndex={-1}
            inert={name !== page}
            forceMount
          >
            {(name === page || name === "timeline") && <Page />}
          </Tabs.Content>
        ))}
      </div>
    </Tabs.Root>
  );
}

/** What turned the page may have gone with the old one. The keyboard then goes on from the new page. */
function catchFocus(pages: HTMLElement | null): void {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.closest(".history [inert]")) return;
  pages?.querySelector<HTMLElement>(":scope > :not([inert])")?.focus({ preventScroll: true });
}
