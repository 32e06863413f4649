import Link from "next/link";
import type { ReactNode } from "react";
import { UnlessBanned } from "#account/unless-banned.tsx";
import { ApiProvider } from "#api/trpc.tsx";
import { SiteHeader } from "#front/site-header.tsx";
import { IconCredit } from "#ui/game-icon.tsx";

export default function SiteLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <ApiProvider>
      <div className="mx-auto flex min-h-dvh max-w-7xl flex-col px-3 wide:px-6">
        <SiteHeader />
        <main className="flex-1">
          <UnlessBanned>{children}</UnlessBanned>
        </main>
        <footer className="py-6 text-center text-muted text-xs">
          Played for points, never for money. <IconCredit />{" "}
          <Link href="/account" prefetch={false} className="underline">
            Your data
          </Link>
        </footer>
      </div>
    </ApiProvider>
  );
}
