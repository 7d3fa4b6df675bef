// The slider that runs through every event, with a mark for each version. Its right end is now.

import "./past.css";
import { CalendarClock, ChevronLeft, ChevronRight } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { useWatched } from "../../../ui/useWatched";
import { ActionButton } from "../../ActionButton";
import { useEditing } from "../../workbench";
import { MomentChooser } from "./MomentChooser";

export function TimeSlider() {
  const { live, history } = useEditing();
  const wanted = useWatched(live.past.wanted);
  const { versions = [] } = useWatched(history.versions.listed);
  const head = useSyncExternalStore(live.confirmed.subscribe, () => live.seq);
  // Teammates' edits would stretch the scale under the pointer.
  const [heldEnd, setHeldEnd] = useState<number | null>(null);
  const end = heldEnd ?? head;
  return (
    <div className="time-slider">
      <ActionButton action="earlier" look="icon">
        <ChevronLeft />
      </ActionButton>
      <div className="track grow">
        {versions.map(({ id, seq }) => (
          <span key={id} className="tick" style={{ "--share": Math.min(1, seq / (end || 1)) }} />
        ))}
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={wanted === null ? "Now" : `Event ${wanted} of ${head}`}
          min={0}
          max={end}
          value={wanted ?? end}
          disabled={head === 0}
          onPointerDown={() => setHeldEnd(head)}
          onPointerUp={() => setHeldEnd(null)}
          onPointerCancel={() => setHeldEnd(null)}
          onChange={({ target: { valueAsNumber: seq } }) => live.past.go(seq < end ? seq : null)}
        />
      </div>
      <ActionButton action="later" look="icon">
        <ChevronRight />
      </ActionButton>
      <MomentChooser label="Go to a moment" className="icon" offersNow onChoose={(seq) => live.past.go(seq)}>
        <CalendarClock />
      </MomentChooser>
    </div>
  );
}
