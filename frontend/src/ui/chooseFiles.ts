// Asking for files or a folder with the system's dialog.

import { isHidden, type PathedFile } from "./droppedFiles";

export function chooseImages(multiple: boolean, chosen: (files: File[]) => void): void {
  choose({ accept: "image/png,image/jpeg,image/gif,image/webp,image/bmp", multiple }, chosen);
}

export function chooseFiles(chosen: (files: PathedFile[]) => void): void {
  choose({ multiple: true }, (files) => chosen(files.map((file) => ({ file, path: file.name }))));
}

export function chooseArchive(chosen: (file: File) => void): void {
  choose({ accept: ".zip" }, ([file]) => file && chosen(file));
}

export function chooseJson(chosen: (file: File) => void): void {
  choose({ accept: ".json" }, ([file]) => file && chosen(file));
}

/** Hidden files are left out, but for those under a folder that is named `except`. */
export function chooseFolder(chosen: (files: PathedFile[]) => void, except?: string): void {
  const isLeftOut = (name: string) => isHidden(name) && name !== except;
  choose({ webkitdirectory: true }, (files) => {
    const pathed = files.map((file) => ({ file, path: file.webkitRelativePath }));
    chosen(pathed.filter(({ path }) => !path.split("/").slice(1).some(isLeftOut)));
  });
}

function choose(
  options: Partial<Pick<HTMLInputElement, "accept" | "multiple" | "webkitdirectory">>,
  chosen: (files: File[]) => void,
): void {
  const input = Object.assign(document.createElement("input"), { type: "file" }, options);
  input.addEventListener("change", () => chosen([...(input.files ?? [])]));
  input.click();
}
