// Taking an image from the system's clipboard. The browser offers that only when the key has pasted no objects.

import { takesKeys } from "../../ui/shortcuts";
import { uploadImages } from "../assets/uploads";
import { freeName } from "../edits";
import { listRequests } from "../listRequests";
import type { Workbench } from "../workbench";

export function listenToPastes(bench: Workbench, signal: AbortSignal): void {
  const take = async (event: ClipboardEvent) => {
    const images = [...(event.clipboardData?.files ?? [])].filter(({ type }) => type.startsWith("image/"));
    if (images.length === 0 || takesKeys(event.target) || !bench.editor.canEdit) return;
    event.preventDefault();
    // Browsers give this name to every picture that is not a file.
    const name = `${freeName("Pasted image", bench.editor.document.assets("texture"))}.png`;
    const named = images.map((file) =>
      file.name === "image.png" ? new File([file], name, { type: file.type }) : file,
    );
    const [sprite] = await uploadImages(bench, named);
    if (sprite) listRequests(bench).flash.emit(sprite);
  };
  addEventListener("paste", take, { signal });
}
