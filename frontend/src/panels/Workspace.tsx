// The editor's window: the top bar over the docked panels.

import "dockview-react/dist/styles/dockview.css";
import "./panels.css";
import {
  type DockviewApi,
  DockviewReact,
  type DockviewReadyEvent,
  type IDockviewPanelHeaderProps,
} from "dockview-react";
import { useEffect, useRef } from "react";
import { useWatched } from "../ui/useWatched";
import { AssetsPanel } from "./assets/AssetsPanel";
import { CommentsPanel, OpenThreadCount } from "./comments/CommentsPanel";
import { FileDrop } from "./FileDrop";
import { HistoryPanel } from "./history/HistoryPanel";
import { InspectorPanel } from "./inspector/InspectorPanel";
import { listenToKeys } from "./keyboard";
import { NoticeList } from "./NoticeList";
import { ObjectsPanel } from "./objects/ObjectsPanel";
import { guestLayout, type PanelName, resetLayout, restoreLayout } from "./tabs/dockLayout";
import { TabsPanel } from "./tabs/TabsPanel";
import { TopBar } from "./top/TopBar";
import { type Workbench, WorkbenchContext } from "./workbench";

const PANELS = {
  tabs: TabsPanel,
  assets: AssetsPanel,
  objects: ObjectsPanel,
  inspector: InspectorPanel,
  history: HistoryPanel,
  comments: CommentsPanel,
} satisfies Record<PanelName, unknown>;
const THEME = { name: "diorama", className: "dockview-theme-dark dock-theme", colorScheme: "dark" } as const;

export function Workspace({ bench }: { bench: Workbench }) {
  useEffect(() => listenToKeys(bench), [bench]);
  useEffect(() => bench.playing.leave, [bench]);
  const dock = useRef<DockviewApi>(null);
  useEffect(
    () => bench.layoutReset.subscribe(() => dock.current && (bench.guest ? guestLayout : resetLayout)(dock.current)),
    [bench],
  );
  const arrange = ({ api }: DockviewReadyEvent) => {
    dock.current = api;
    (bench.guest ? guestLayout : restoreLayout)(api);
  };
  return (
    <WorkbenchContext value={bench}>
      <div className="workspace">
        <TopBar />
        <main className="dock">
          <DockviewReact
            components={PANELS}
            defaultTabComponent={Tab}
            theme={THEME}
            disableFloatingGroups
            onReady={arrange}
          />
        </main>
      </div>
      <FileDrop />
      <NoticeList />
      {useWatched(bench.dialog)}
    </WorkbenchContext>
  );
}

/** Without a button to close it, since every panel is needed. */
function Tab({ api }: IDockviewPanelHeaderProps) {
  return (
    <span className="tab">
      {api.title}
      {api.id === "comments" && <OpenThreadCount />}
    </span>
  );
}
