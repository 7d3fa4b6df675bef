// Measuring an element in device pixels.

import type { Screen } from "./view";

/** Report its size now and whenever that or the display's scale changes. Gives the function that stops it. */
export function watchScreen(element: Element, report: (screen: Screen) => void): () => void {
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const ratio = window.devicePixelRatio;
    const estimate = { width: entry.contentRect.width * ratio, height: entry.contentRect.height * ratio };
    // At a scale such as 125%, only the browser knows which way it rounded. One pixel off would blur everything.
    const exact = entry.devicePixelContentBoxSize?.[0];
    // Under an emulated scale, that size is the real display's.
    if (exact && Math.abs(exact.inlineSize - estimate.width) <= 2) {
      report({ width: exact.inlineSize, height: exact.blockSize, ratio });
    } else report({ width: Math.round(estimate.width), height: Math.round(estimate.height), ratio });
  });
  try {
    observer.observe(element, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(element); // Safari does not know that box.
  }
  return () => observer.disconnect();
}
