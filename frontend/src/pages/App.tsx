// Picks the page for the address, and knows who is signed in.

import "./pages.css";
import { lazy, type ReactElement, Suspense } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { usePath } from "../ui/Link";
import { useLoaded } from "../ui/requests";
import { AccountPage } from "./AccountPage";
import { BinPage } from "./BinPage";
import { JoinPage } from "./JoinPage";
import { Loading, NotFound, Unreachable } from "./messages";
import { ProjectsPage } from "./ProjectsPage";
import { ResetPage } from "./ResetPage";
import { SignInPage } from "./SignInPage";
import { TokensPage } from "./TokensPage";

// The editor is most of the code, and signing in should not wait for it.
const EditorPage = lazy(() => import("./EditorPage"));
const BenchmarksPage = lazy(() => import("./benchmarks/BenchmarksPage"));
const SharedPage = lazy(() => import("./SharedPage"));
const TeamPage = lazy(() => import("./TeamPage"));

const loadSession = () => answer(api.GET("/api/v1/session"));

export function App() {
  const path = usePath();
  const { value: session, error, reload } = useLoaded(loadSession);
  if (!session) return error ? <Unreachable error={error} retry={reload} /> : <Loading />;
  return <Suspense fallback={<Loading />}>{pageAt(path, session)}</Suspense>;
}

function pageAt(path: string, { account, open_sign_up }: wire.Session): ReactElement {
  const [section = "", id = "", part, item, ...rest] = path.split("/").filter(Boolean);
  const signedIn = (page: (account: wire.Account) => ReactElement) =>
    account ? page(account) : <SignInPage openSignUp={open_sign_up} />;

  switch ([section, id && "*", part, item && "*", ...rest].filter(Boolean).join("/")) {
    case "":
      return signedIn((account) => <ProjectsPage account={account} />);
    case "bin":
      return signedIn((account) => <BinPage account={account} />);
    case "tokens":
      return signedIn((account) => <TokensPage account={account} />);
    case "account":
      return signedIn((account) => <AccountPage account={account} />);
    case "projects/*":
      return signedIn((account) => <EditorPage key={id} project={id} account={account} />);
    case "projects/*/team":
      return signedIn((account) => <TeamPage key={id} project={id} account={account} />);
    case "projects/*/benchmarks":
    case "projects/*/benchmarks/*":
      return signedIn((account) => <BenchmarksPage key={id} project={id} account={account} chosen={item} />);
    case "join/*":
      return <JoinPage key={id} secret={id} account={account} />;
    case "reset/*":
      return <ResetPage key={id} secret={id} />;
    case "view/*":
      return <SharedPage key={id} secret={id} />;
    default:
      return <NotFound />;
  }
}
