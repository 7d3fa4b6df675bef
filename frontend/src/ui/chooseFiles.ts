// Asking for image files with the system's dialog.

export function chooseImages(multiple: boolean, chosen: (files: File[]) => void): void {
  const accept = "image/png,image/jpeg,image/gif,image/webp,image/bmp";
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.addEventListener("change", () => chosen([...(input.files ?? [])]));
  input.click();
}
