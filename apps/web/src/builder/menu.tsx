import { Command } from "cmdk";
import { Check } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Popover } from "#ui/popover.tsx";

const MOST_SHOWN = 80;

export interface MenuItem {
  readonly value: string;
  readonly words: string;
  readonly icon?: ReactNode;
}

interface MenuProps {
  readonly label: string;
  readonly trigger: ReactElement;
  readonly items: readonly MenuItem[];
  readonly chosen?: readonly string[];
  /** Keeps the menu open after a choice, so that several can be made. */
  readonly many?: boolean;
  onChoose(value: string): void;
  onOpen?(): void;
}

/** A button that opens a list to search and choose from. */
export function Menu({ label, trigger, items, chosen = [], many, onChoose, onOpen }: MenuProps): ReactNode {
  const [search, setSearch] = useState<string>();
  const wanted = (search ?? "").toLowerCase().split(/\s+/);
  const found = items.filter(({ words }) => wanted.every((word) => words.toLowerCase().includes(word)));
  // Show a name that was typed in full first, since it may be part of many others.
  const isExact = ({ words }: MenuItem): number => Number(words.toLowerCase() === wanted.join(" "));
  const onOpenChange = (open: boolean): void => {
    setSearch(open ? "" : undefined);
    if (open) onOpen?.();
  };
  return (
    <Popover label={label} trigger={trigger} open={search !== undefined} onOpenChange={onOpenChange}>
      <Command label={label} shouldFilter={false} className="-m-3 w-80 max-w-[calc(100vw-1.25rem)] text-[13px]">
        <Command.Input
          value={search ?? ""}
          onValueChange={setSearch}
          placeholder="Search…"
          className="h-10 w-full border-b px-3 outline-none placeholder:text-muted"
        />
        <Command.List className="max-h-64 overflow-y-auto p-1.5">
          <Command.Empty className="p-4 text-center text-muted">Nothing here has those words.</Command.Empty>
          {found
            .toSorted((a, b) => isExact(b) - isExact(a))
            .slice(0, MOST_SHOWN)
            .map(({ value, words, icon }) => (
              <Command.Item
                key={value}
                value={value}
                onSelect={() => {
                  if (!many) setSearch(undefined);
                  onChoose(value);
                }}
                className="flex min-h-8 cursor-pointer items-center gap-2 rounded-control px-2 py-1 data-[selected=true]:bg-hover"
              >
                {icon}
                <span className="flex-1">{words}</span>
                {chosen.includes(value) && <Check aria-label="Chosen" className="size-3.5 shrink-0 text-accent" />}
              </Command.Item>
            ))}
        </Command.List>
      </Command>
    </Popover>
  );
}
