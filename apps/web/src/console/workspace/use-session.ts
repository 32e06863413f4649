import { useEffect, useRef, useState } from "react";
import { api, refusalOf } from "#api/client.ts";
import { toast } from "#ui/toast.tsx";
import { setParams, useParam } from "#ui/use-param.ts";
import { DraftSession } from "./draft-session.ts";

export interface OpenSession {
  readonly session: DraftSession;
  /** The id of the draft that the page's address names. */
  readonly wanted: string;
  readonly error: Error | undefined;
}

/** Opens a session on the draft that the page's address names, and keeps it up to date with other designers' edits. */
export function useSession(author: string, onChange: () => void): OpenSession {
  const [wanted] = useParam("draft");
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
      refusalOf,
      refused: (message) => toast(`That edit was not saved. ${message}`, "bad"),
    });
    return session;
  };
  const [open, setOpen] = useState<OpenSession>(() => ({ session: begin(), wanted, error: undefined }));
  if (open.wanted !== wanted) {
    // If the session has just created this draft, keep the session, so that its undo history survives.
    const same = wanted !== "" && open.session.state.get().draft?.id === wanted;
    setOpen({ session: same ? open.session : begin(), wanted, error: undefined });
  }
  const { session } = open;
  const current = useRef(session);
  current.current = session;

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
      if (Object.keys(session.state.get().unsaved).length > 0) event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [session]);

  return open;
}
