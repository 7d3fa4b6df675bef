// The field for a password, which tells the browser whether to fill one in or to offer a new one.

interface Props {
  label: string;
  name?: string;
  isNew?: boolean;
  /** Whose it is, for password managers, in a form that has no field for that. */
  username?: string;
  onChange?(password: string): void;
}

export function PasswordField({ label, name = "password", isNew, username, onChange }: Props) {
  return (
    <>
      {username && <input hidden readOnly autoComplete="username" value={username} />}
      <label className="labelled">
        {label}
        <input
          name={name}
          type="password"
          autoComplete={isNew ? "new-password" : "current-password"}
          placeholder={isNew ? "At least 8 characters" : undefined}
          required
          onChange={(event) => onChange?.(event.target.value)}
        />
      </label>
    </>
  );
}

/** There is no mail to fall back on, so a slip of the finger would lock its owner out. */
export function NewPasswordFields() {
  return (
    <>
      <PasswordField label="New password" isNew />
      <PasswordField label="The same again" name="again" isNew />
    </>
  );
}

export function newPasswordIn(form: FormData): string {
  if (form.get("password") !== form.get("again")) throw new Error("The two new passwords differ");
  return String(form.get("password"));
}
