// Picks the page for the address, and knows who is signed in.

import "./pages.css";
import { lazy, Suspense } from "react";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { usePath } from "../ui/Link";
import { useLoaded } from "../ui/requests";
import { JoinPage } from "./JoinPage";
import { Loading, NotFound, Unreachable } from "./messages";
import { ProjectsPage } from "./ProjectsPage";
import { SignInPage } from "./SignInPage";
import { TokensPage } from "./TokensPage";

// The editor is most of the code, and signing in should not wait for it.
const EditorPage = lazy(() => import("./EditorPage"));

const loadSession = () => answer(api.GET("/api/v1/session"));

export function App() {
  const path = usePath();
  const { value: session, error, reload } = useLoaded(loadSession);
  if (!session) return error ? <Unreachable error={error} retry={reload} /> : <Loading />;
  const { account } = session;
  const [, section, id] = /^\/([^/]*)(?:\/([^/]+))?\/?$/.exec(path) ?? [];

  if (section === "join" && id) return <JoinPage key={id} secret={id} account={account} />;
  const isProject = section === "projects" && id;
  if (!isProject && (id || (section !== "" && section !== "tokens"))) return <NotFound />;
  if (!account) return <SignInPage />;
  if (!isProject) return section === "tokens" ? <TokensPage account={account} /> : <ProjectsPage account={account} />;
  return (
    <Suspense fallback={<Loading />}>
      <EditorPage key={id} project={id} account={account} />
    </Suspense>
  );
}
