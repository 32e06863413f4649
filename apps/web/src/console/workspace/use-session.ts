import type { Fields } from "@boxman/server/editing";
import { type RefObject, useEffect, useRef, useState } from "react";
import { api, refusalOf } from "#api/client.ts";
import { useStore } from "#ui/store.ts";
import { toast } from "#ui/toast.tsx";
import { setParams, useParam } from "#ui/use-param.ts";
import { DraftSession, isSettled } from "./draft-session.ts";

/** An address with no draft keeps the open draft, so an address must say this to leave it. */
export const LEAVE_DRAFT = "live";

export interface OpenSession {
  readonly session: DraftSession;
  /** The id of the draft that the page's address names. */
  readonly wanted: string;
  readonly error: Error | undefined;
}

/** Opens a session on the draft that the page's address names, and keeps it up to date with other designers' edits. */
export function useSession(author: string, base: RefObject<Fields>, onChange: () => void): OpenSession {
  const [named] = useParam("draft");
  const begin = (): DraftSession => {
    const session: DraftSession = new DraftSession({
      async create() {
        const draft = await api.console.drafts.create.mutate({ name: `${author.slice(0, 60)}’s draft` });
        // Leave the address alone if the user has gone to another draft meanwhile.
        if (current.current === session) setTimeout(() => setParams({ draft: draft.id }));
        return draft;
      },
      read: (draft, cursor) => api.console.drafts.get.query({ draft, cursor }),
      edit: (draft, edits) => api.console.drafts.edit.mutate({ draft, edits }),
      baseFields: () => base.current,
      refusalOf,
      refused: (message) => toast(`That edit was not saved. ${message}`, "bad"),
    });
    return session;
  };
  const [open, setOpen] = useState<OpenSession>(() => ({
    session: begin(),
    wanted: named === LEAVE_DRAFT ? "" : named,
    error: undefined,
  }));
  const state = useStore(open.session.state);
  const openDraft = state.draft?.state === "open" ? state.draft.id : "";
  // Back may lead to an address from before the first edit, which names no draft.
  const wanted = named === LEAVE_DRAFT ? "" : named || openDraft;
  if (open.wanted !== wanted) {
    // If the session has just created this draft, keep the session, so that its undo history survives.
    if (wanted !== "" && state.draft?.id === wanted) setOpen({ ...open, wanted });
    // Otherwise stay until every edit is saved and every clash is answered, or they would be lost from sight.
    else if (isSettled(state)) setOpen({ session: begin(), wanted, error: undefined });
  }
  const { session } = open;
  const current = useRef(session);
  current.current = session;

  useEffect(() => {
    if (open.wanted === wanted && named !== wanted) setParams({ draft: wanted });
  }, [open.wanted, wanted, named]);

  useEffect(() => {
    if (!open.wanted) return;
    const input = { draft: open.wanted };
    const read = (): void => {
      session
        .refresh(input.draft)
        .catch((error) => setOpen((now) => (now.session === session ? { ...now, error } : now)));
      onChange();
    };
    read();
    return api.console.drafts.watch.subscribe(input, { onData: read }).unsubscribe;
  }, [session, open.wanted, onChange]);

  useEffect(() => {
    const warn = (event: Event): void => {
      if (!isSettled(session.state.get())) event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [session]);

  return open;
}
