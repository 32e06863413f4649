import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { DraftNotices } from "../drafts/draft-notices.tsx";
import { SaveStatus } from "../drafts/save-status.tsx";
import { areasFor, pageAt } from "../shell/pages.ts";
import { useWorkspace } from "../workspace/workspace.ts";

interface PageProps {
  readonly title: ReactNode;
  /** The page that the breadcrumb leads back to. */
  readonly parent?: { readonly page: string; readonly title: string };
  readonly actions?: ReactNode;
  readonly toolbar?: ReactNode;
  /** Set this on a page that edits the draft, to show whether the draft is saved. */
  readonly edits?: boolean;
  /** Set this if the content fills the window and does its own scrolling. */
  readonly fills?: boolean;
  readonly children: ReactNode;
}

export function Page({ title, parent, actions, toolbar, edits, fills, children }: PageProps): ReactNode {
  const { href, me } = useWorkspace();
  const here = pageAt(usePathname());
  const tabs = Object.entries(
    areasFor(me.role)
      .flat()
      .find(({ pages }) => here in pages)?.pages ?? {},
  );
  const hasTabs = !parent && tabs.length > 1;
  return (
    <>
      <header className="flex min-h-12 shrink-0 flex-wrap items-center gap-2 border-b px-4 py-1.5">
        <div className={clsx("flex items-center gap-1.5", hasTabs ? "flex-auto" : "min-w-40 flex-1")}>
          {parent && (
            <>
              <Link href={href(parent.page)} className="py-1 text-muted hover:text-ink">
                {parent.title}
              </Link>
              <ChevronRight className="size-3.5 shrink-0 text-muted" />
            </>
          )}
          <h1 className={hasTabs ? "sr-only" : "truncate font-semibold text-sm"}>{title}</h1>
          {hasTabs && (
            <nav aria-label="Pages" className="-ml-2 flex flex-wrap gap-0.5 text-sm">
              {tabs.map(([page, name]) => (
                <Link
                  key={page}
                  href={href(page)}
                  prefetch={false}
                  aria-current={page === here ? "page" : undefined}
                  className="rounded-control px-2 py-1 text-muted hover:text-ink aria-[current]:bg-hover aria-[current]:font-semibold aria-[current]:text-ink"
                >
                  {name}
                </Link>
              ))}
            </nav>
          )}
        </div>
        {edits && <SaveStatus />}
        {actions && <div className="flex min-w-0 flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {edits && <DraftNotices />}
      {toolbar && <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2">{toolbar}</div>}
      {fills ? (
        children
      ) : (
        <div className="min-h-0 flex-1 overflow-y-auto">
          <div className="mx-auto grid max-w-6xl grid-cols-1 gap-5 p-4 wide:p-6">{children}</div>
        </div>
      )}
    </>
  );
}

interface SectionProps {
  readonly title: string;
  /** If this is given, it is shown instead of the title. */
  readonly heading?: ReactNode;
  readonly about?: ReactNode;
  readonly actions?: ReactNode;
  /** Removes the padding, so that content such as a table reaches the edges. */
  readonly flush?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Section({ title, heading, about, actions, flush, className, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className={clsx("min-w-0 overflow-hidden rounded-panel border bg-raised", className)}>
      <div className="flex min-h-11 flex-wrap items-center gap-x-3 gap-y-1.5 border-b px-4 py-1.5">
        <h2 className="font-semibold max-sm:mr-auto">{heading ?? title}</h2>
        <p
          className={clsx(
            "flex-1 text-muted text-xs",
            about && "min-w-40 max-sm:order-last max-sm:basis-full max-sm:pb-1",
          )}
        >
          {about}
        </p>
        {actions && <div className="flex min-w-0 flex-wrap items-center gap-2">{actions}</div>}
      </div>
      <div className={clsx(!flush && "p-4")}>{children}</div>
    </section>
  );
}
