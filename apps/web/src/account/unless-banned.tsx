"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { refusalOf } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Empty } from "#ui/states.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

/** Shows a banned user the reason, and a way to sign out, in place of a page whose requests would be refused. */
export function UnlessBanned({ children }: { readonly children: ReactNode }): ReactNode {
  const { error } = useQuery(useTRPC().account.me.queryOptions());
  if (!error || refusalOf(error) !== "BANNED") return children;
  return (
    <div role="alert" className="wrap-anywhere">
      <Empty title="You cannot use this account" action={<SignOutButton />}>
        {error.message}
      </Empty>
    </div>
  );
}
