// Choosing a member's role.

import type * as wire from "../../generated/wire";

export const ROLE_LABELS: Record<wire.Role, string> = { owner: "Owner", editor: "Editor", viewer: "Viewer" };

export function RoleSelect({
  label,
  value,
  onChange,
}: {
  label: string;
  value: wire.Role;
  onChange(role: wire.Role): void;
}) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as wire.Role)}>
      {Object.entries(ROLE_LABELS).map(([role, text]) => (
        <option key={role} value={role}>
          {text}
        </option>
      ))}
    </select>
  );
}
