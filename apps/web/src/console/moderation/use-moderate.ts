import { useQueryClient } from "@tanstack/react-query";
import { useTRPC } from "#api/trpc.tsx";

/** Returns a function that waits for a change, and then reads all of the page again. */
export function useModerate(): (change: Promise<unknown>) => Promise<void> {
  const queries = useQueryClient();
  const filter = useTRPC().console.moderation.pathFilter();
  return (change) => change.then(() => queries.invalidateQueries(filter));
}
