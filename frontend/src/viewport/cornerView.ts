// A view that keeps its top left, and not its middle, when it changes size.

import { minus } from "../model/geometry/points";
import { type Screen, View } from "./view";

export class CornerView extends View {
  override resize(screen: Screen): void {
    if (screen.width === 0 || screen.height === 0) return;
    const before = this.screen.value.width > 0 && this.origin;
    super.resize(screen);
    if (before) this.pan(minus(before, this.origin));
  }
}
