// The API of the server that this page came from, signed in by its cookie.

import { createApi } from "../sync/api";

export function csrfToken(): string {
  return /(?:^|; )diorama_csrf=([^;]*)/.exec(document.cookie)?.[1] ?? "";
}

export const api = createApi(location.origin, (request) => fetch(request), csrfToken);
