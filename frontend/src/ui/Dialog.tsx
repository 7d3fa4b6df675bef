// Dialogs: the frame, and the two kinds that ask for a name or for a yes.

import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type FormEvent, type ReactNode, useState } from "react";
import { Problem } from "./Problem";
import { useAttempt } from "./requests";
import { useFocusReturn } from "./useFocusReturn";

interface DialogProps {
  title: string;
  onClose(): void;
  children?: ReactNode;
}

export function Dialog({ title, onClose, children, wide }: DialogProps & { wide?: boolean }) {
  const returnFocus = useFocusReturn();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="scrim" />
        <Radix.Content
          className={`dialog stack roomy${wide ? " wide" : ""}`}
          aria-describedby={undefined}
          onCloseAutoFocus={returnFocus}
        >
          <Radix.Title className="two-lines">{title}</Radix.Title>
          {children}
          <Radix.Close className="icon close" aria-label="Close">
            <X />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps extends DialogProps {
  verb: string;
  tone?: "primary" | "destructive";
  disabled?: boolean;
  /** The dialog stays, and shows the error, if this fails. */
  onConfirm(): unknown;
}

export function ConfirmDialog({ verb, tone = "destructive", disabled, onConfirm, children, ...frame }: ConfirmProps) {
  const attempt = useAttempt();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    void attempt.run(async () => {
      await onConfirm();
      frame.onClose();
    });
  };
  return (
    <Dialog {...frame}>
      <form className="stack" onSubmit={submit}>
        {children}
        <Problem error={attempt.error} />
        <footer className="line">
          <button type="button" onClick={frame.onClose}>
            Cancel
          </button>
          <button type="submit" className={tone} disabled={disabled || attempt.busy}>
            {verb}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

interface NameProps extends DialogProps {
  verb: string;
  initial: string;
  onName(name: string): unknown;
}

export function NameDialog({ initial, onName, children, ...frame }: NameProps) {
  const [name, setName] = useState(initial);
  return (
    <ConfirmDialog {...frame} tone="primary" disabled={!name.trim()} onConfirm={() => onName(name.trim())}>
      <label className="labelled">
        Name
        <input value={name} onChange={(event) => setName(event.target.value)} autoComplete="off" />
      </label>
      {children}
    </ConfirmDialog>
  );
}
