import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Outputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Failed, Loading } from "#ui/states.tsx";

export type Options = Outputs["account"]["options"];

/** Renders its content once the server has said which ways in it has. */
export function WithOptions({ children }: { children(options: Options): ReactNode }): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().account.options.queryOptions());
  if (data) return children(data);
  return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;
}
