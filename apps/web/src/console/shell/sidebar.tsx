import clsx from "clsx";
import { LogOut, Moon, Search, Sun } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { signOut } from "#api/auth.ts";
import { Button } from "#ui/button.tsx";
import { DraftSwitcher } from "../drafts/draft-switcher.tsx";
import { useWorkspace } from "../workspace/workspace.ts";
import { areasFor, pageAt } from "./pages.ts";
import { switchTheme, useDark } from "./theme.ts";

const ITEM = "flex h-7 items-center gap-2 rounded-control px-2 text-muted hover:bg-hover hover:text-ink";

export function Sidebar({ onSearch, onLeave }: { onSearch(): void; onLeave?(): void }): ReactNode {
  const { me, href, draft } = useWorkspace();
  const here = pageAt(usePathname());
  const changes = Object.keys(draft?.fields ?? {}).length;
  const dark = useDark();
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2 text-[13px]">
      <DraftSwitcher onPick={onLeave} />
      <button type="button" className={ITEM} onClick={onSearch}>
        <Search className="size-4" />
        Search
        <kbd className="ml-auto rounded border px-1 font-sans text-[11px]">Ctrl K</kbd>
      </button>
      <nav aria-label="Console" className="-mx-1 grid min-h-0 flex-1 content-start gap-4 overflow-y-auto p-1">
        {areasFor(me.role).map((areas) => (
          <div key={areas[0]?.title} className="grid gap-px">
            {areas.map(({ title, icon: Icon, pages }) => (
              <Link
                key={title}
                href={href(Object.keys(pages)[0] ?? "")}
                prefetch={false}
                aria-current={here in pages ? "page" : undefined}
                className={clsx(ITEM, here in pages && "bg-hover font-medium text-ink!")}
                onClick={onLeave}
              >
                <Icon className="size-4" />
                {title}
                {"changes" in pages && changes > 0 && (
                  <span className="ml-auto min-w-5 rounded-full bg-accent px-1.5 text-center font-medium text-[11px] text-on-accent">
                    {changes}
                  </span>
                )}
              </Link>
            ))}
          </div>
        ))}
      </nav>
      <div className="flex items-center border-t pt-2">
        <Link href="/account" prefetch={false} className="min-w-0 flex-1 rounded-control px-2 py-0.5 hover:bg-hover">
          <span className="block truncate font-medium">{me.name}</span>
          <span className="block text-muted text-xs capitalize">{me.role}</span>
        </Link>
        <Button
          variant="ghost"
          size="icon"
          aria-label={dark ? "Switch to light" : "Switch to dark"}
          onClick={switchTheme}
        >
          {dark ? <Sun /> : <Moon />}
        </Button>
        <Button variant="ghost" size="icon" aria-label="Sign out" onClick={signOut}>
          <LogOut />
        </Button>
      </div>
    </div>
  );
}
