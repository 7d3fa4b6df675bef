// The notices, stacked at the foot of the window.

import { CircleAlert, Info, TriangleAlert, X } from "lucide-react";
import { useEffect, useState } from "react";
import type { Notice } from "../tools/notices";
import { useWatched } from "../ui/useWatched";
import { useWorkbench } from "./workbench";

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };
const MILLISECONDS = 10_000;

export function NoticeList() {
  const shown = useWatched(useWorkbench().editor.notices.shown);
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {shown.map((notice) => (
        <Card key={notice.id} {...notice} />
      ))}
    </section>
  );
}

function Card({ id, tone, title, details, offer }: Notice & { id: number }) {
  const { notices } = useWorkbench().editor;
  const [reading, setReading] = useState(false);
  useEffect(() => {
    // An error may mean that an edit was dropped, which must not pass unseen.
    const timer = reading || tone === "error" ? undefined : setTimeout(() => notices.dismiss(id), MILLISECONDS);
    return () => clearTimeout(timer);
  }, [notices, id, reading, tone]);
  const Icon = ICONS[tone];
  const accept = () => {
    notices.dismiss(id);
    offer?.run();
  };
  return (
    <div className={`notice ${tone}`} onPointerEnter={() => setReading(true)} onPointerLeave={() => setReading(false)}>
      <Icon />
      <div className="grow">
        <p>{title}</p>
        {details?.map((detail) => (
          <p key={detail} className="muted">
            {detail}
          </p>
        ))}
      </div>
      {offer && (
        <button type="button" onClick={accept}>
          {offer.label}
        </button>
      )}
      <button type="button" className="icon" aria-label="Dismiss" onClick={() => notices.dismiss(id)}>
        <X />
      </button>
    </div>
  );
}
