// Who wrote a comment and when, and the other small facts that stand beside one.

import type { CSSProperties } from "react";
import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import { recordName } from "../../model/document/records";
import { objectName } from "../../model/scene/objects";
import { briefTime, fullTime } from "../../ui/times";
import { personToken } from "../../viewport/palette";
import { initialOf } from "../top/Teammates";
import { objectOf, type Place } from "./places";
import type { Thread } from "./threads";

export function Byline({ comment }: { comment: wire.CommentInfo }) {
  const { actor, created_at: created, edited_at: edited } = comment;
  return (
    <span className="byline">
      <span className="avatar" style={colorOf(comment)} aria-hidden>
        {initialOf(actor)}
      </span>
      <strong className="clip">{actor}</strong>
      <time className="muted" dateTime={created} title={fullTime(created)}>
        {briefTime(created)}
      </time>
      {edited && (
        <span className="muted" title={fullTime(edited)}>
          (edited)
        </span>
      )}
    </span>
  );
}

export function colorOf({ color }: wire.CommentInfo): CSSProperties {
  return { "--person": `var(${color === null ? "--muted" : personToken(color)})` };
}

/** Empty without replies. */
export function summaryOf({ comments }: Thread): string {
  const replies = comments.length - 1;
  return replies === 0 ? "" : replies === 1 ? "1 reply" : `${replies} replies`;
}

export function subjectOf(document: Document, place: Place): string {
  const scene = document.get(place.scene);
  if (!scene) return "In a deleted scene";
  if (place.object && !document.get(place.object.split("/").at(-1))) return `Deleted object in ${recordName(scene)}`;
  const item = objectOf(document, place);
  return item ? `${objectName(item)} in ${recordName(scene)}` : recordName(scene);
}
