import { useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { FilePenLine, Plus, SlidersHorizontal, SunMoon } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { matcher } from "../parts/format.ts";
import { RowIcon } from "../parts/row-name.tsx";
import { consoleHref, useWorkspace } from "../workspace/workspace.ts";
import { areasFor } from "./pages.ts";
import { switchTheme } from "./theme.ts";

interface Item {
  readonly id: string;
  readonly title: string;
  readonly hint?: string;
  readonly icon: ReactNode;
  run(): void;
}

const MOST_IN_A_GROUP = 15;

export function Palette({ onClose }: { onClose(): void }): ReactNode {
  const { me, catalog, href } = useWorkspace();
  const drafts = useQuery(useTRPC().console.drafts.list.queryOptions());
  const router = useRouter();
  const [search, setSearch] = useState("");
  const go = (address: string) => (): void => router.push(address);
  const matches = matcher(search);
  /** The catalog may have thousands of rows and keys, so only those that will be shown are made into items. */
  const first = <T,>(all: Iterable<T>, words: (each: T) => string | false): T[] => {
    const found: T[] = [];
    for (const each of search ? all : []) {
      const text = words(each);
      if (text && matches(text.toLowerCase()) && found.push(each) === MOST_IN_A_GROUP) break;
    }
    return found;
  };
  const groups: Record<string, Item[]> = {
    "Go to": areasFor(me.role)
      .flat()
      .flatMap(({ pages, icon: Icon }) =>
        Object.entries(pages).map(([page, title]) => ({ id: `/${page}`, title, icon: <Icon />, run: go(href(page)) })),
      ),
    Do: [
      { id: "new", title: "Make a new product", icon: <Plus />, run: go(href("editor", { dialog: "new" })) },
      { id: "theme", title: "Switch between light and dark", icon: <SunMoon />, run: switchTheme },
    ],
    Drafts: (drafts.data ?? []).map(({ id, name }) => ({
      id,
      title: name,
      icon: <FilePenLine />,
      run: go(consoleHref("changes", { draft: id })),
    })),
    Catalog: first(catalog.rows.values(), ({ name, id }) => `${name} ${id}`).map((row) => ({
      id: row.id,
      title: row.name,
      hint: row.id,
      icon: <RowIcon row={row} />,
      run: go(href(`catalog/${row.id}`)),
    })),
    Settings: first(catalog.keys, ([key, { knob, row }]) => !row && `${knob.label ?? ""} ${key}`).map(
      ([key, { knob, game }]) => ({
        id: key,
        title: knob.label ?? key,
        hint: key,
        icon: <SlidersHorizontal />,
        run: go(href("balance", { game, search: key })),
      }),
    ),
  };
  return (
    <Command.Dialog
      open
      onOpenChange={onClose}
      label="Search the console"
      shouldFilter={false}
      overlayClassName="fixed inset-0 z-40 animate-fade bg-black/50"
      contentClassName="fixed inset-x-3 top-[12vh] z-40 mx-auto max-w-xl animate-rise overflow-hidden rounded-panel border bg-raised text-[13px] shadow-2xl"
    >
      <Command.Input
        value={search}
        onValueChange={setSearch}
        placeholder="A page, a draft, a product or a setting…"
        className="h-12 w-full border-b px-4 text-sm outline-none placeholder:text-muted"
      />
      <Command.List className="max-h-[min(24rem,60vh)] overflow-y-auto p-1.5">
        <Command.Empty className="p-6 text-center text-muted">Nothing has those words.</Command.Empty>
        {Object.entries(groups).map(([heading, items]) => {
          const found = items.filter(({ title, hint = "" }) => matches(`${title} ${hint}`.toLowerCase()));
          if (found.length === 0) return null;
          return (
            <Command.Group
              key={heading}
              heading={<span className="block px-2.5 py-1.5 text-[11px] text-muted">{heading}</span>}
            >
              {found
                .slice(0, heading === "Go to" ? undefined : MOST_IN_A_GROUP)
                .map(({ id, title, hint, icon, run }) => (
                  <Command.Item
                    key={id}
                    value={id}
                    onSelect={() => {
                      onClose();
                      run();
                    }}
                    className="flex h-9 cursor-pointer items-center gap-2.5 rounded-control px-2.5 data-[selected=true]:bg-hover [&>svg]:size-4 [&>svg]:shrink-0 [&>svg]:text-muted"
                  >
                    {icon}
                    <span className="flex-1 truncate">{title}</span>
                    <span className="truncate font-mono text-muted text-xs max-sm:hidden">{hint}</span>
                  </Command.Item>
                ))}
            </Command.Group>
          );
        })}
      </Command.List>
    </Command.Dialog>
  );
}
