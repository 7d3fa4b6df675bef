// The bar of an import or export that is under way.

import "./levels.css";

export interface ProgressProps {
  readonly step: string;
  /** From 0 to 1. */
  readonly share: number;
}

export function Progress({ step, share }: ProgressProps) {
  return (
    <label className="labelled">
      <span className="muted">
        {step}… {share > 0 && share < 1 && `${Math.floor(share * 100)}%`}
      </span>
      <progress value={share} />
    </label>
  );
}
