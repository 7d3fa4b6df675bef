// Pages that are one card in the middle of the window.

import { LoaderCircle } from "lucide-react";
import { Component, type ReactNode, useEffect } from "react";
import { Link } from "../ui/Link";
import { Logo } from "../ui/Logo";

const RETRY_MILLISECONDS = 3000;

export function Card({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <main className="centered roomy">
      <title>{`${title} · Diorama`}</title>
      <div className="card stack">
        <Logo size={36} />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

export function Loading() {
  return (
    <main className="centered muted">
      <LoaderCircle className="spin" aria-label="Loading" />
    </main>
  );
}

export function NotFound({ title = "There is no such page", children }: { title?: string; children?: ReactNode }) {
  return (
    <Card title={title}>
      {children && <p className="muted">{children}</p>}
      <Link href="/">Go to your projects</Link>
    </Card>
  );
}

export function ProjectGone({ children }: { children?: ReactNode }) {
  return (
    <NotFound title="This project is not here">It was deleted, or you are not one of its members.{children}</NotFound>
  );
}

export function DeadShareLink() {
  return (
    <Card title="This link no longer works">
      <p className="muted">It was revoked, or its project was deleted. Ask whoever sent it for a new one.</p>
    </Card>
  );
}

/** It keeps trying by itself. */
export function Unreachable({ error, retry }: { error: Error; retry(): void }) {
  useEffect(() => {
    const timer = error && setTimeout(retry, RETRY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [error, retry]);
  return (
    <Card title="Waiting for the server">
      <p className="muted">{error.message}</p>
      <button type="button" onClick={retry}>
        Try again now
      </button>
    </Card>
  );
}

export function Reload({ title }: { title: string }) {
  return (
    <Card title={title}>
      <p className="muted">Edits that were not saved yet are kept in this browser, and are sent after the reload.</p>
      <button type="button" className="primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Card>
  );
}

/** Without it, an error while rendering would leave a blank window. */
export class Safeguard extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <Reload title="Something went wrong on this page" /> : this.props.children;
  }
}
