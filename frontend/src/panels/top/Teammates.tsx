// Who else has the project open. Clicking somebody follows them.

import { ButtonMenu } from "../../ui/Menu";
import { useWatched } from "../../ui/useWatched";
import { personToken } from "../../viewport/palette";
import { useWorkbench } from "../workbench";

const MOST_SHOWN = 5;

export function Teammates() {
  const { editor, live } = useWorkbench();
  const peers = useWatched(live.peers.present);
  const following = useWatched(editor.following);
  const others = peers.slice(MOST_SHOWN);
  return (
    <div className="teammates">
      {peers.slice(0, MOST_SHOWN).map(({ id, name, color }) => (
        <button
          key={id}
          type="button"
          className="avatar"
          style={{ "--person": `var(${personToken(color)})` }}
          aria-label={`Follow ${name}`}
          aria-pressed={id === following}
          title={id === following ? `Stop following ${name}` : `Follow ${name}`}
          onClick={() => editor.follow(id === following ? null : id)}
        >
          {initialOf(name)}
        </button>
      ))}
      {others.length > 0 && (
        <ButtonMenu
          entries={() => others.map(({ id, name }) => ({ label: `Follow ${name}`, run: () => editor.follow(id) }))}
        >
          <button type="button" className="avatar" aria-label="More teammates">
            +{others.length}
          </button>
        </ButtonMenu>
      )}
    </div>
  );
}

export function initialOf(name: string): string {
  return [...name][0]?.toUpperCase() ?? "";
}
