"use client";

import { useQuery } from "@tanstack/react-query";
import { Lock, Menu } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { isStaff } from "#account/staff.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Empty, Loading } from "#ui/states.tsx";
import { Wordmark } from "#ui/wordmark.tsx";
import { ClashDialog } from "../drafts/clash-dialog.tsx";
import { DiscardedDialog } from "../drafts/discarded-dialog.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { useUndoKeys } from "../parts/use-undo-keys.ts";
import { useHeadStart } from "../preview/use-head-start.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { WorkspaceProvider } from "../workspace/workspace-provider.tsx";
import { Palette } from "./palette.tsx";
import { Sidebar } from "./sidebar.tsx";

export function ConsoleShell({ children }: { readonly children: ReactNode }): ReactNode {
  const me = useQuery(useTRPC().account.me.queryOptions());
  return (
    <Loaded query={me}>
      {(user) =>
        user && isStaff(user.role) ? (
          <WorkspaceProvider me={user}>
            <Frame>{children}</Frame>
          </WorkspaceProvider>
        ) : (
          <NotADesigner signedIn={user?.role === "player"} />
        )
      }
    </Loaded>
  );
}

function NotADesigner({ signedIn }: { readonly signedIn: boolean }): ReactNode {
  const security = useQuery(useTRPC().account.security.queryOptions(undefined, { enabled: signedIn }));
  if (security.isLoading) return <Loading />;
  if (security.data?.secondFactorRequired) {
    const setUp = (
      <LinkButton variant="primary" href="/account">
        Set one up
      </LinkButton>
    );
    return (
      <main className="grid min-h-dvh place-content-center">
        <Empty title="You need a second factor" icon={<Lock />} action={setUp}>
          On this server, staff sign in with a code from an authenticator app.
        </Empty>
      </main>
    );
  }
  const signIn = `/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`;
  const action = (
    <LinkButton variant="primary" href={signedIn ? "/" : signIn}>
      {signedIn ? "Back to the tables" : "Sign in"}
    </LinkButton>
  );
  return (
    <main className="grid min-h-dvh place-content-center">
      <Empty title="The console is for designers" icon={<Lock />} action={action}>
        {signedIn
          ? "Ask an admin to give your account the editor or designer role."
          : "Sign in with a designer’s account."}
      </Empty>
    </main>
  );
}

function Frame({ children }: { readonly children: ReactNode }): ReactNode {
  const { session, draft } = useWorkspace();
  const [open, setOpen] = useState<"palette" | "menu" | null>(null);
  const close = (): void => setOpen(null);
  useHeadStart();
  useUndoKeys(session);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "k") return;
      setOpen((now) => (now === "palette" ? null : "palette"));
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);

  return (
    <div className="flex h-dvh flex-col bg-surface text-[13px] wide:flex-row">
      <aside aria-label="Sidebar" className="hidden w-56 shrink-0 flex-col gap-3 p-3 wide:flex">
        <div className="px-2">
          <Wordmark />
        </div>
        <Sidebar onSearch={() => setOpen("palette")} />
      </aside>
      <div className="flex h-11 shrink-0 items-center gap-2 border-b px-2 wide:hidden">
        <Button variant="ghost" size="icon" aria-label="Menu" onClick={() => setOpen("menu")}>
          <Menu />
        </Button>
        <Wordmark />
        <span className="ml-auto truncate pr-2 text-muted">{draft?.name ?? "Live"}</span>
      </div>
      <main className="flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden bg-canvas wide:my-2 wide:mr-2 wide:rounded-panel wide:border">
        {children}
      </main>
      {open === "menu" && (
        <Dialog title="Console" size="sm" onClose={close}>
          <Sidebar onSearch={() => setOpen("palette")} onLeave={close} />
        </Dialog>
      )}
      {open === "palette" && <Palette onClose={close} />}
      <ClashDialog />
      <DiscardedDialog />
    </div>
  );
}
