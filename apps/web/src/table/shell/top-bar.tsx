import { isPersonSeat } from "@boxman/engine";
import clsx from "clsx";
import { CircleHelp, Menu, UserPlus, Volume2, VolumeX, WifiOff } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { CopyField } from "#ui/copy-field.tsx";
import { Popover } from "#ui/popover.tsx";
import { useStore } from "#ui/store.ts";
import { Wordmark } from "#ui/wordmark.tsx";
import type { GameScreen } from "../play/game-screen.ts";
import { prefer, preferences } from "../play/preferences.ts";
import { useShortcuts } from "../play/shortcuts.ts";
import { useTable } from "../play/table-context.ts";
import { Countdown } from "./countdown.tsx";
import { Guide } from "./guide.tsx";
import { PeopleList } from "./people-list.tsx";
import { TableMenu } from "./table-menu.tsx";
import { tableTitle } from "./table-title.ts";

const DevelopmentPanel = lazy(async () => ({ default: (await import("../development/panel.tsx")).DevelopmentPanel }));

const NOTICE =
  "sign pointer-events-none fixed top-14 left-1/2 z-50 flex -translate-x-1/2 animate-fade items-center gap-2 whitespace-nowrap rounded-full px-4 py-1.5 text-white shadow-xl";

interface TopBarProps {
  readonly screen: GameScreen;
  readonly online?: boolean;
  /** A move is on its way. Without a sign of that, a player would make it again. */
  readonly slow?: boolean;
  readonly children?: ReactNode;
}

export function TopBar({ screen, online = true, slow = false, children }: TopBarProps): ReactNode {
  const { room, view } = useTable();
  const { muted } = useStore(preferences);
  const [open, setOpen] = useState<"menu" | "guide" | null>(null);
  const close = (): void => setOpen(null);
  const people = screen.seats(view).filter(({ id }) => isPersonSeat(id));
  const toggleSound = (): void => prefer({ muted: !muted });
  useShortcuts({ m: toggleSound });
  return (
    <header className="flex h-10 shrink-0 items-center gap-1.5 px-2 low:absolute low:right-0 low:z-20 low:w-[calc(var(--side)+0.5rem)] low:gap-1 wide:h-13 wide:gap-3 wide:px-5">
      <Wordmark wordClassName={clsx("low:sr-only", people.length > 1 && "max-sm:sr-only")} />
      <h1 className="sr-only text-muted text-sm wide:not-sr-only">{tableTitle(room)}</h1>
      {room.kind !== "live" && <Badge tone="info">{room.kind}</Badge>}
      {room.kind === "live" && room.mode !== "free" && !room.ranked && (
        <Badge className="max-lg:hidden">unranked</Badge>
      )}
      <span role="status" className="mr-auto">
        {!online && (
          <span className={`${NOTICE} bg-ruby`}>
            <WifiOff className="size-4" /> Reconnecting…
          </span>
        )}
        {online && slow && <span className={`${NOTICE} bg-raised`}>Sending your move…</span>}
      </span>
      {online && room.deadline !== null && <Countdown deadline={room.deadline} />}
      {people.length > 1 && <PeopleList people={people} />}
      <div className="flex items-center wide:gap-1">
        {children}
        <Suspense>
          {(room.kind === "development" || room.kind === "trial") && <DevelopmentPanel seats={screen.seats(view)} />}
        </Suspense>
        {room.openRoles.length > 0 && (
          <Popover
            label="Invite"
            trigger={
              <Button variant="ghost" size="icon" aria-label="Invite a friend">
                <UserPlus />
              </Button>
            }
          >
            <div className="w-80">
              <CopyField
                label="Link to this table"
                value={`${location.origin}/table/${room.id}`}
                hint={
                  room.visibility === "public"
                    ? "This table is also listed in the lobby."
                    : "Only people with this link can find the table."
                }
              />
            </div>
          </Popover>
        )}
        <Button
          variant="ghost"
          size="icon"
          aria-label="How to play"
          className="max-lg:hidden"
          onClick={() => setOpen("guide")}
        >
          <CircleHelp />
        </Button>
        <Button variant="ghost" size="icon" aria-label="Mute" aria-pressed={muted} onClick={toggleSound}>
          {muted ? <VolumeX /> : <Volume2 />}
        </Button>
        <Button variant="ghost" size="icon" aria-label="Table menu" onClick={() => setOpen("menu")}>
          <Menu />
        </Button>
      </div>
      {open === "menu" && (
        <TableMenu
          people={people}
          keys={screen.keys}
          switches={screen.switches}
          onGuide={() => setOpen("guide")}
          onClose={close}
        />
      )}
      {open === "guide" && <Guide lessons={screen.guide} onClose={close} />}
    </header>
  );
}
