// The rows of all the properties that some records share, in sections.

import { Fragment, type ReactNode } from "react";
import type { Property } from "../../generated/kinds";
import { propertiesOf } from "../../model/document/kinds";
import type { Id } from "../../model/document/records";
import type { Values } from "../../model/scene/values";
import { useWorkbench } from "../workbench";
import { CustomProperties } from "./custom/CustomProperties";
import { PropertyRow } from "./PropertyRow";
import { candidates } from "./referenceFields";
import { sectionsOf } from "./sections";

interface Props {
  ids: readonly Id[];
  targets: readonly Values[];
  /** The record's parts, which stand after its kind's own properties. */
  children?: ReactNode;
}

export function Properties({ ids, targets, children }: Props) {
  const { document } = useWorkbench().editor;
  // A menu with nothing to choose from is only in the way.
  const isUseful = ({ key, target }: Property) =>
    !target || targets.some(({ stored }) => key in stored) || candidates(document, target).length > 0;
  const sections = Object.entries(sectionsOf(targets)).map(([title, section]) => {
    const shown = section.filter(isUseful);
    return (
      <Fragment key={title}>
        {shown.length > 0 && (
          <div className="properties">
            {shown.map((property) => (
              <PropertyRow key={property.key} property={property} ids={ids} targets={targets} />
            ))}
          </div>
        )}
        {title === "own" && children}
      </Fragment>
    );
  });
  const takesCustom =
    targets.length > 0 && targets.every(({ record }) => record.type === "class" || propertiesOf(record).has("class"));
  return (
    <>
      {sections}
      {takesCustom && <CustomProperties ids={ids} targets={targets} />}
    </>
  );
}
