// The frame of the pages outside the editor, with the account's menu.

import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer, isRefusal } from "../sync/api";
import { Link, navigate } from "../ui/Link";
import { Logo } from "../ui/Logo";
import { ButtonMenu } from "../ui/Menu";
import { Problem } from "../ui/Problem";
import { useAttempt } from "../ui/requests";
import { SignInPage } from "./SignInPage";

interface Props {
  title: string;
  account: wire.Account;
  /** What the page failed to load or to do. */
  error: Error | undefined;
  buttons?: ReactNode;
  children: ReactNode;
}

export function Shell({ title, account, error, buttons, children }: Props) {
  const attempt = useAttempt();
  const signOut = async () => {
    await answer(api.DELETE("/api/v1/session"));
    location.assign("/");
  };
  if (isRefusal(attempt.error ?? error, "not_signed_in")) return <SignInPage note="You have been signed out." />;
  const entries = () => [
    { label: "Projects", run: () => navigate("/") },
    { label: "API tokens", run: () => navigate("/tokens") },
    "separator" as const,
    { label: "Sign out", run: () => attempt.run(signOut) },
  ];
  return (
    <div className="roomy">
      <title>{`${title} · Diorama`}</title>
      <header className="shell-bar line">
        <Link href="/" className="line brand">
          <Logo size={24} /> Diorama
        </Link>
        <ButtonMenu entries={entries}>
          <button type="button" className="quiet" title="Your account">
            {account.username} <ChevronDown />
          </button>
        </ButtonMenu>
      </header>
      <main className="shell stack">
        <div className="line">
          <h1 className="grow">{title}</h1>
          {buttons}
        </div>
        <Problem error={attempt.error ?? error} />
        {children}
      </main>
    </div>
  );
}
