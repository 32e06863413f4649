import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { api } from "#api/client.ts";
import { Button } from "#ui/button.tsx";
import type { Task } from "#ui/use-task.ts";
import { useTable } from "../play/table-context.ts";
import { openTable, type TableChoice } from "../room/open-table.ts";

/** Returns who has opened the run after this one, for as long as it is open. */
function useNextHost(id: string, token: string | undefined): string | undefined {
  const [host, setHost] = useState<string>();
  useEffect(() => {
    if (token)
      return api.rooms.watchNext.subscribe({ id, token }, { onData: (next) => setHost(next?.host) }).unsubscribe;
  }, [id, token]);
  return host;
}

/** Offers the next run, which everyone who was seated at the end shares, and this run's seed again. */
export function PlayAgain({ task, played }: { readonly task: Task; readonly played: boolean }): ReactNode {
  const { room, player, token: given } = useTable();
  const { id, game, profile, rules, visibility, seed } = room;
  const token = player === null ? undefined : given;
  const host = useNextHost(id, token);
  const router = useRouter();
  const open = (choice: Pick<TableChoice, "after" | "seed">) =>
    task.handler(async () =>
      router.push(await openTable({ game, mode: "run", profile, rules, visibility, ...choice })),
    );
  const after = token && (played || host) ? { id, token } : undefined;
  const invitation = host && host !== player ? host : undefined;
  return (
    <>
      <Button variant="primary" aria-disabled={task.busy} onClick={open({ after })}>
        {invitation ? (played ? "Join the next run" : "Watch the next run") : after ? "Play again" : "New run"}
      </Button>
      {seed && <Button onClick={open({ seed })}>Same seed</Button>}
      <p role="status" className="wrap-anywhere order-last col-span-2 basis-full text-brass text-sm empty:sr-only">
        {invitation && `${invitation} has opened the next run.`}
      </p>
    </>
  );
}
