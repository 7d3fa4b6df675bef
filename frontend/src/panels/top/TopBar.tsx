// The bar across the top of the editor.

import "./top.css";
import { Redo2, ScanEye, Undo2 } from "lucide-react";
import { Link } from "../../ui/Link";
import { Logo } from "../../ui/Logo";
import { MenuBar } from "../../ui/Menu";
import { useWatched } from "../../ui/useWatched";
import { ActionButton } from "../ActionButton";
import { barMenus } from "../menus";
import { PlayButton } from "../play/PlayControls";
import { useWorkbench } from "../workbench";
import { SaveState, Trouble } from "./SaveState";
import { Teammates } from "./Teammates";

export function TopBar() {
  const bench = useWorkbench();
  const name = useWatched(bench.live.name);
  return (
    <header className="top-bar">
      <title>{`${name} · Diorama`}</title>
      <div className="line">
        <Link href="/" className="home" aria-label="All projects" title="All projects">
          <Logo size={22} />
        </Link>
        <MenuBar menus={barMenus(bench)} />
        <div className="steps">
          <ActionButton action="undo" look="icon">
            <Undo2 />
          </ActionButton>
          <ActionButton action="redo" look="icon">
            <Redo2 />
          </ActionButton>
        </div>
      </div>
      <div className="line">
        <h1 className="clip">{name}</h1>
        <SaveState />
      </div>
      <div className="line end">
        <Teammates />
        <PlayButton />
        <ActionButton action="preview">
          <ScanEye /> Preview
        </ActionButton>
        {!bench.guest && (
          <ActionButton action="share" look="primary">
            Share
          </ActionButton>
        )}
      </div>
      <Trouble />
    </header>
  );
}
