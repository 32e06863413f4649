import { Menu, UserPlus, Volume2, VolumeX, WifiOff } from "lucide-react";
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
import { Company } from "./company.tsx";
import { Countdown } from "./countdown.tsx";
import { TableMenu } from "./table-menu.tsx";
import { tableTitle } from "./table-title.ts";

const DevelopmentPanel = lazy(async () => ({ default: (await import("../development/panel.tsx")).DevelopmentPanel }));

interface TopBarProps {
  readonly screen: GameScreen;
  readonly online?: boolean;
  readonly children?: ReactNode;
}

export function TopBar({ screen, online = true, children }: TopBarProps): ReactNode {
  const { room, view } = useTable();
  const { muted } = useStore(preferences);
  const [menuOpen, setMenuOpen] = useState(false);
  const toggleSound = (): void => prefer({ muted: !muted });
  useShortcuts({ m: toggleSound });
  return (
    <header className="flex h-10 shrink-0 items-center gap-2 px-2 wide:h-13 wide:gap-3 wide:px-5">
      <Wordmark />
      <h1 className="sr-only text-muted text-sm wide:not-sr-only">{tableTitle(room)}</h1>
      {room.kind !== "live" && <Badge tone="info">{room.kind}</Badge>}
      {room.kind === "live" && room.mode === "run" && !room.ranked && <Badge className="max-lg:hidden">unranked</Badge>}
      <span role="status" className="mr-auto">
        {!online && (
          <Badge tone="bad">
            <WifiOff /> Reconnecting…
          </Badge>
        )}
      </span>
      {online && room.deadline !== null && <Countdown deadline={room.deadline} />}
      <Company seats={screen.seats(view)} />
      <div className="flex items-center wide:gap-1">
        {children}
        <Suspense>{(room.kind === "development" || room.kind === "trial") && <DevelopmentPanel />}</Suspense>
        {!room.closed && (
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
        <Button variant="ghost" size="icon" aria-label="Mute" aria-pressed={muted} onClick={toggleSound}>
          {muted ? <VolumeX /> : <Volume2 />}
        </Button>
        <Button variant="ghost" size="icon" aria-label="Table menu" onClick={() => setMenuOpen(true)}>
          <Menu />
        </Button>
      </div>
      {menuOpen && <TableMenu keys={screen.keys} onClose={() => setMenuOpen(false)} />}
    </header>
  );
}
