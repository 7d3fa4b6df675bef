// The middle of the window: the strip of tabs, and under it the one that is seen.

import "./tabs.css";
import type { IDockviewPanelProps } from "dockview-react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { useWatched } from "../../ui/useWatched";
import { createAsset } from "../edits";
import { Hint } from "../Hint";
import { PastBanner } from "../history/past/PastBanner";
import { ScenePanel } from "../view/ScenePanel";
import { useEditing, useWorkbench } from "../workbench";
import { GameTab } from "./GameTab";
import { MenuTab } from "./menu/MenuTab";
import { SpriteTab } from "./sprite/SpriteTab";
import { TabStrip, tabTitle } from "./TabStrip";
import { TextureTab } from "./texture/TextureTab";
import { TilesetTab } from "./tileset/TilesetTab";

const BehaviorTab = lazy(() => import("./behavior/BehaviorTab"));
const ShaderTab = lazy(() => import("./shader/ShaderTab"));

const ASSET_TABS = {
  texture: TextureTab,
  tileset: TilesetTab,
  sprite: SpriteTab,
  menu: MenuTab,
  shader: ShaderTab,
  behavior: BehaviorTab,
};

export function TabsPanel({ api }: IDockviewPanelProps) {
  const { tabs, editor } = useWorkbench();
  const active = useWatched(tabs.active);
  const assets = useWatched(tabs.assets);
  useWatched(tabs.container);
  useWatched(editor.live.past.shown);
  const title = tabTitle(editor.document, active);
  useEffect(() => api.setTitle(title), [api, title]);
  return (
    <div className="panel">
      <TabStrip />
      <div className="tab-pages">
        {/* One view serves both tabs, since the editor has one scene or container open at a time. */}
        <Page seen={tabs.showsObjects}>
          <ScenePanel />
        </Page>
        <Page seen={active === "game"}>
          <GameTab />
        </Page>
        <Page seen={active === "container" && !tabs.showsObjects}>
          <NoContainer />
        </Page>
        {assets.map((id) => {
          const Tab = ASSET_TABS[editor.document.get(id)?.kind as keyof typeof ASSET_TABS];
          return (
            <Page key={id} seen={active === id}>
              {Tab ? <Tab asset={id} /> : <Hint title="This asset did not exist at this moment" />}
            </Page>
          );
        })}
        <PastBanner />
      </div>
    </div>
  );
}

/** Once seen it stays, hidden but at full size, so that coming back finds it as it was and needs no loading. */
function Page({ seen, children }: { seen: boolean; children: ReactNode }) {
  const [wasSeen, setWasSeen] = useState(seen);
  if (seen && !wasSeen) setWasSeen(true);
  return (
    wasSeen && (
      <div className="tab-page" inert={!seen}>
        <Suspense>{children}</Suspense>
      </div>
    )
  );
}

function NoContainer() {
  const bench = useEditing();
  return (
    <div className="panel">
      <header className="bar muted">No container is open</header>
      <div className="stage">
        <div className="advice covering">
          <Hint title="A container holds objects that you can place many times">
            Select objects in the scene and choose Object → Create container…, or start with an empty one.
            {bench.editor.canEdit && (
              <button type="button" className="primary" onClick={() => createAsset(bench, "container")}>
                New container…
              </button>
            )}
          </Hint>
        </div>
      </div>
    </div>
  );
}
