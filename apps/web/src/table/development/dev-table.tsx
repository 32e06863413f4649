"use client";

import { type ReactNode, useEffect, useState } from "react";
import { api } from "#api/client.ts";
import { Empty } from "#ui/states.tsx";
import { LiveTable } from "../room/live-table.tsx";
import { TablePlaceholder } from "../shell/table-placeholder.tsx";
import { DevPackContext, type DevPackState } from "./dev-pack-context.ts";
import { ProblemList } from "./problem-list.tsx";

function Problems({ problems }: Pick<DevPackState, "problems">): ReactNode {
  if (!problems?.length) return null;
  return (
    <details
      open
      className="fixed top-12 wide:top-56 left-2 wide:left-4 z-30 w-68 rounded-panel border border-bad bg-canvas p-3 shadow-2xl"
    >
      <summary className="mb-2 cursor-pointer font-medium text-bad">
        {problems.length === 1 ? "1 problem" : `${problems.length} problems`} in the last save
      </summary>
      <ProblemList problems={problems} />
    </details>
  );
}

/** Renders the page of `boxman dev`, which moves to a new table each time that the author saves a file. */
export function DevTable(): ReactNode {
  const [state, setState] = useState<DevPackState>();
  const [error, setError] = useState<Error>();
  useEffect(() => {
    const watching = api.registry.devPack.watch.subscribe(undefined, {
      onData(next) {
        // Put the token in the URL, because the table reads its seat from there.
        if (next.table) history.replaceState(null, "", `#token=${next.table.token}`);
        setState(next as DevPackState);
      },
      onError: setError,
    });
    return () => watching.unsubscribe();
  }, []);
  if (!state || error || (!state.table && !state.problems?.length)) return <TablePlaceholder error={error} />;
  return (
    <DevPackContext value={state}>
      {state.table ? (
        <LiveTable key={state.table.id} id={state.table.id} />
      ) : (
        <main className="grid min-h-dvh place-content-center">
          <Empty title="The pack does not compile yet">Fix it and save, and the table will open.</Empty>
        </main>
      )}
      <Problems problems={state.problems} />
    </DevPackContext>
  );
}
