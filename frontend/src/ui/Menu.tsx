// Menus from plain entries: in a bar, under a button, or at the pointer.

import { Check, ChevronRight } from "lucide-react";
import { ContextMenu, DropdownMenu, Menubar } from "radix-ui";
import { type ReactElement, useRef } from "react";

export interface MenuItem {
  readonly label: string;
  /** As people read it. */
  readonly keys?: string;
  readonly disabled?: boolean;
  /** Only a switch has this. */
  readonly checked?: boolean;
  run(): void;
}

export type MenuEntry = MenuItem | { readonly label: string; readonly entries: readonly MenuEntry[] } | "separator";

/** Asked when the menu opens. */
export type Entries = () => readonly MenuEntry[];

type Parts = typeof ContextMenu | typeof DropdownMenu | typeof Menubar;

export function MenuBar({ menus }: { menus: Readonly<Record<string, Entries>> }) {
  return (
    <Menubar.Root className="menu-bar">
      {Object.entries(menus).map(([label, entries]) => (
        <Menubar.Menu key={label}>
          <Menubar.Trigger className="quiet">{label}</Menubar.Trigger>
          <Popup parts={Menubar} entries={entries} />
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

export function ButtonMenu({ entries, children }: { entries: Entries; children: ReactElement }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <Popup parts={DropdownMenu} entries={entries} />
    </DropdownMenu.Root>
  );
}

export function PointerMenu({ entries, children }: { entries: Entries; children: ReactElement }) {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <Popup parts={ContextMenu} entries={entries} />
    </ContextMenu.Root>
  );
}

function Popup({ parts, entries }: { parts: Parts; entries: Entries }) {
  const chosen = useRef(false);
  // With the focus back on the menu's button, the next arrow key or space would open it again. A menu at the
  // pointer has no button, and gives the focus back to its list or view unless the choice has moved it.
  const keepFocusAway = (event: Event) => {
    if (chosen.current && (parts !== ContextMenu || document.activeElement !== document.body)) event.preventDefault();
    chosen.current = false;
  };
  const choose = (item: MenuItem) => {
    chosen.current = true;
    item.run();
  };
  return (
    <parts.Portal>
      <parts.Content className="menu" collisionPadding={8} onCloseAutoFocus={keepFocusAway}>
        <Items parts={parts} entries={entries} choose={choose} />
      </parts.Content>
    </parts.Portal>
  );
}

function Items({ parts, entries, choose }: { parts: Parts; entries: Entries; choose(item: MenuItem): void }) {
  return entries().map((entry, position) => {
    const key = String(position);
    if (entry === "separator") return <parts.Separator key={key} className="menu-separator" />;
    if ("run" in entry) {
      const { checked, disabled } = entry;
      const asSwitch = checked !== undefined && { role: "menuitemcheckbox", "aria-checked": checked };
      return (
        <parts.Item key={key} className="menu-item" disabled={disabled} onSelect={() => choose(entry)} {...asSwitch}>
          <span className="clip grow">{entry.label}</span>
          {checked && <Check />}
          {entry.keys && <kbd>{entry.keys}</kbd>}
        </parts.Item>
      );
    }
    return (
      <parts.Sub key={key}>
        <parts.SubTrigger className="menu-item">
          {entry.label}
          <ChevronRight />
        </parts.SubTrigger>
        <parts.Portal>
          <parts.SubContent className="menu" collisionPadding={8}>
            <Items parts={parts} entries={() => entry.entries} choose={choose} />
          </parts.SubContent>
        </parts.Portal>
      </parts.Sub>
    );
  });
}
