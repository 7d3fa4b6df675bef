// The editor's window: the top bar over the docked panels.

import "dockview-react/dist/styles/dockview.css";
import "./panels.css";
import { DockviewReact, type DockviewReadyEvent, type IDockviewPanelHeaderProps } from "dockview-react";
import { useEffect } from "react";
import { useWatched } from "../ui/useWatched";
import { AssetsPanel } from "./assets/AssetsPanel";
import { FileDrop } from "./FileDrop";
import { HistoryPanel } from "./HistoryPanel";
import { InspectorPanel } from "./inspector/InspectorPanel";
import { listenToKeys } from "./keyboard";
import { NoticeList } from "./NoticeList";
import { ObjectsPanel } from "./objects/ObjectsPanel";
import { TopBar } from "./top/TopBar";
import { ScenePanel } from "./view/ScenePanel";
import { type Workbench, WorkbenchContext } from "./workbench";

const PANELS = {
  scene: ScenePanel,
  assets: AssetsPanel,
  objects: ObjectsPanel,
  inspector: InspectorPanel,
  history: HistoryPanel,
};
const THEME = { name: "diorama", className: "dockview-theme-dark dock-theme", colorScheme: "dark" } as const;

export function Workspace({ bench }: { bench: Workbench }) {
  useEffect(() => listenToKeys(bench), [bench]);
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
  return <span className="tab">{api.title}</span>;
}

function arrange({ api }: DockviewReadyEvent): void {
  type Name = keyof typeof PANELS;
  const add = (id: Name, title: string, direction?: "left" | "right" | "below", referencePanel: Name = "scene") =>
    api.addPanel({ id, component: id, title, minimumWidth: 160, position: direction && { direction, referencePanel } });
  const scene = add("scene", "Scene");
  const assets = add("assets", "Assets", "left");
  const inspector = add("inspector", "Inspector", "right");
  add("objects", "Scene objects", "below", "assets");
  const history = add("history", "History", "below", "inspector");
  assets.api.setSize({ width: Math.min(250, api.width / 4) });
  inspector.api.setSize({ width: Math.min(280, api.width / 4) });
  history.api.setSize({ height: Math.round(api.height * 0.3) });
  scene.api.setActive();
}
