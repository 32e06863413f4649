"use client";

import type { AppRouter } from "@boxman/server";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { isTRPCClientError } from "@trpc/client";
import { createTRPCContext } from "@trpc/tanstack-react-query";
import { type ReactNode, useState } from "react";
import { api } from "./client.ts";

const RETRIES = 2;

const context = createTRPCContext<AppRouter>();

export const useTRPC = context.useTRPC;

/** Retries a query only if the server did not answer, because a refusal would be the same next time. */
function retry(failures: number, error: Error): boolean {
  return failures < RETRIES && !(isTRPCClientError(error) && error.data);
}

export function ApiProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [queries] = useState(() => new QueryClient({ defaultOptions: { queries: { retry } } }));
  return (
    <QueryClientProvider client={queries}>
      <context.TRPCProvider trpcClient={api} queryClient={queries}>
        {children}
      </context.TRPCProvider>
    </QueryClientProvider>
  );
}
