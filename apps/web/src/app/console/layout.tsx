import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { ApiProvider } from "#api/trpc.tsx";
import { ConsoleShell } from "#console/shell/console-shell.tsx";
import { THEME_SCRIPT } from "#console/shell/theme-script.ts";

export const metadata: Metadata = {
  title: { default: "Console", template: "%s · Boxman console" },
  robots: { index: false },
};

export default async function ConsoleLayout({ children }: { readonly children: ReactNode }): Promise<ReactNode> {
  return (
    <ApiProvider>
      <script nonce={(await headers()).get("x-nonce") ?? undefined}>{THEME_SCRIPT}</script>
      <ConsoleShell>{children}</ConsoleShell>
    </ApiProvider>
  );
}
