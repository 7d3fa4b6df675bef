// The rows of all the properties that some records share, in sections.

import type { Property } from "../../generated/kinds";
import { propertiesOf } from "../../model/document/kinds";
import type { Id } from "../../model/document/records";
import type { Values } from "../../model/scene/values";
import { useWorkbench } from "../workbench";
import { CustomProperties } from "./custom/CustomProperties";
import { PropertyRow } from "./PropertyRow";
import { candidates } from "./referenceFields";
import { sectionsOf } from "./sections";

export function Properties({ ids, targets }: { ids: readonly Id[]; targets: readonly Values[] }) {
  const { document } = useWorkbench().editor;
  // A menu with nothing to choose from is only in the way.
  const isUseful = ({ key, target }: Property) =>
    !target || targets.some(({ stored }) => key in stored) || candidates(document, target).length > 0;
  const sections = Object.entries(sectionsOf(targets)).map(([title, section]) => {
    const shown = section.filter(isUseful);
    return (
      shown.length > 0 && (
        <div key={title} className="properties">
          {shown.map((property) => (
            <PropertyRow key={property.key} property={property} ids={ids} targets={targets} />
          ))}
        </div>
      )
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
