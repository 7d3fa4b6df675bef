// Following a share link: the editor for a guest, whoever the browser is signed in as.

import { useCallback } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer, isRefusal } from "../sync/api";
import { useLoaded } from "../ui/requests";
import EditorPage from "./EditorPage";
import { DeadShareLink, Loading, Unreachable } from "./messages";

const GUEST: wire.Account = { username: "Guest", actor_id: "guest", is_admin: false };

export default function SharedPage({ secret }: { secret: string }) {
  const { value, error, reload } = useLoaded(
    useCallback(() => answer(api.GET("/api/v1/share-links/{secret}", { params: { path: { secret } } })), [secret]),
  );
  if (isRefusal(error, "not_found")) return <DeadShareLink />;
  if (!value) return error ? <Unreachable error={error} retry={reload} /> : <Loading />;
  return <EditorPage project={value.project} account={GUEST} link={secret} />;
}
