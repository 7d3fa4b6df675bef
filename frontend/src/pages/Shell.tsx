// The frame of the pages outside the editor, with the account's menu.

import { ChevronDown } from "lucide-react";
import { type ReactNode, useId } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer, isRefusal } from "../sync/api";
import { Link, navigate, usePath } from "../ui/Link";
import { Logo } from "../ui/Logo";
import { ButtonMenu } from "../ui/Menu";
import { Problem } from "../ui/Problem";
import { useAttempt } from "../ui/requests";
import { SignInPage } from "./SignInPage";

const PAGES = { "/": "Projects", "/bin": "Bin", "/tokens": "API tokens", "/account": "Account" };

interface Props {
  title: string;
  account: wire.Account;
  /** What the page failed to load or to do. */
  error: Error | undefined;
  buttons?: ReactNode;
  children: ReactNode;
}

export function Shell({ title, account, error, buttons, children }: Props) {
  const path = usePath();
  const attempt = useAttempt();
  const signOut = async () => {
    await answer(api.DELETE("/api/v1/session"));
    location.assign("/");
  };
  if (isRefusal(attempt.error ?? error, "not_signed_in")) return <SignInPage note="You have been signed out." />;
  const entries = () => [
    ...Object.entries(PAGES).map(([href, label]) => ({ label, run: () => navigate(href) })),
    ...(account.is_admin ? [{ label: "Server admin", run: () => location.assign("/admin/") }] : []),
    "separator" as const,
    { label: "Sign out", run: () => attempt.run(signOut) },
  ];
  return (
    <div className="roomy">
      <title>{`${title} · Diorama`}</title>
      <header className="shell-bar line">
        <Link href="/" className="line brand" aria-label="Diorama">
          <Logo size={24} /> <span>Diorama</span>
        </Link>
        <nav className="line grow" aria-label="Pages">
          {Object.entries(PAGES).map(([href, label]) => (
            <Link key={href} href={href} aria-current={href === path ? "page" : undefined}>
              {label}
            </Link>
          ))}
        </nav>
        <ButtonMenu entries={entries}>
          <button type="button" className="quiet" title="Your account">
            <span className="clip">{account.username}</span> <ChevronDown />
          </button>
        </ButtonMenu>
      </header>
      <main className="shell stack">
        <div className="line shell-head">
          <h1 className="grow two-lines">{title}</h1>
          {buttons}
        </div>
        <Problem error={attempt.error ?? error} />
        {children}
      </main>
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className="section stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}
