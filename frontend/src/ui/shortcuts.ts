// Key combinations, spelled as in "Mod+Shift+Z". Mod is Cmd on a Mac and Ctrl elsewhere.

type Press = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

const ON_MAC = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? "");

const NAMES: Record<string, string> = {
  Mod: "Ctrl",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};
const MAC_NAMES: Record<string, string> = { ...NAMES, Mod: "⌘", Shift: "⇧", Alt: "⌥", Delete: "⌫" };

export function shortcutLabel(shortcut: string, mac = ON_MAC): string {
  const names = partsOf(shortcut).map((part) => (mac ? MAC_NAMES : NAMES)[part] ?? part);
  return names.join(mac ? "" : "+");
}

export function isShortcut(shortcut: string, press: Press, mac = ON_MAC): boolean {
  const parts = partsOf(shortcut);
  const key = parts.at(-1) as string;
  const [mod, other] = mac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  // Many layouts need Shift, Alt or AltGr, which may arrive as Ctrl with Alt, to type a sign at all.
  if (/^\W$/.test(key)) return press.key === key && (mod && !press.altKey) === parts.includes("Mod");
  if (other || mod !== parts.includes("Mod")) return false;
  if (press.shiftKey !== parts.includes("Shift") || press.altKey !== parts.includes("Alt")) return false;
  if (/^\d$/.test(key)) return press.code === `Digit${key}`;
  // Where the layout has no Latin letters, a key goes by its place.
  if (/^[A-Z]$/.test(key) && !/^[ -~]$/.test(press.key)) return press.code === `Key${key}`;
  return press.key.toLowerCase() === key.toLowerCase();
}

/** Whether keys that are pressed on this element are its own business. */
export function takesKeys(target: EventTarget | null): boolean {
  const typing = "input:not([type=checkbox], [type=color]), textarea, [contenteditable=true]";
  return target instanceof Element && target.closest(`${typing}, [role=dialog], [role=menu]`) !== null;
}

function partsOf(shortcut: string): string[] {
  return shortcut.split(/\+(?=.)/);
}
