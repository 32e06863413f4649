import clsx from "clsx";
import { Flag, Users, UserX } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { CardFace, describeCard } from "#cards/card-face.tsx";
import { namesToReport } from "#moderation/subjects.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Popover } from "#ui/popover.tsx";
import { money } from "../pieces/money.ts";
import type { PersonView } from "../play/game-screen.ts";
import { useTable } from "../play/table-context.ts";
import { RemoveDialog } from "./remove-dialog.tsx";

const ReportDialog = lazy(async () => ({ default: (await import("#moderation/report-dialog.tsx")).ReportDialog }));

/** Lists everyone at the table, whether they are connected, and what they hold. */
export function PeopleList({ people }: { readonly people: readonly PersonView[] }): ReactNode {
  const { room, player, token } = useTable();
  const [reporting, setReporting] = useState(false);
  const [removing, setRemoving] = useState<string>();
  const toRemove = people.find(({ id }) => id === removing);
  const mayRemove = token !== undefined && player === room.host && !room.closed;
  const others = namesToReport(people.map(({ id }) => id).filter((id) => id !== player));
  const trigger = (
    <Button size="sm" aria-label={`${people.length} at the table`}>
      <Users /> {people.length}
    </Button>
  );
  return (
    <>
      <Popover label="At the table" trigger={trigger}>
        <ul className="grid w-80 max-w-full gap-2">
          {people.map(({ id, role, bankroll, core, upgrades, slots, away }) => {
            const here = room.present.includes(id);
            return (
              <li key={id} className="grid gap-1">
                <p className="flex items-center gap-2">
                  <span className={clsx("size-2 shrink-0 rounded-full", here ? "bg-good" : "bg-line-strong")} />
                  <span className="wrap-anywhere font-medium">{id}</span>
                  {id === player && <Badge tone="accent">you</Badge>}
                  {id === room.host && <Badge>host</Badge>}
                  {away ? <Badge tone="warn">away</Badge> : !here && <Badge>offline</Badge>}
                  <span className="ml-auto font-display text-brass">
                    {role === "spectator" ? "watching" : money(bankroll, 1e6)}
                  </span>
                  {mayRemove && id !== player && (
                    <Button
                      variant="ghost"
                      size="icon"
                      title="Remove"
                      aria-label={`Remove ${id}`}
                      onClick={() => setRemoving(id)}
                    >
                      <UserX />
                    </Button>
                  )}
                </p>
                <div className="flex flex-wrap gap-1 empty:hidden">
                  {[core ?? [], upgrades, slots].flat().map((card) => (
                    <span key={card.uid} role="img" aria-label={describeCard(card)} title={describeCard(card)}>
                      <CardFace card={card} size="tile" className="w-8" />
                    </span>
                  ))}
                </div>
              </li>
            );
          })}
        </ul>
        {others.length > 0 && (
          <Button variant="ghost" size="sm" className="mt-2" onClick={() => setReporting(true)}>
            <Flag /> Report a name…
          </Button>
        )}
      </Popover>
      {toRemove && <RemoveDialog person={toRemove} onClose={() => setRemoving(undefined)} />}
      <Suspense>{reporting && <ReportDialog subjects={others} onClose={() => setReporting(false)} />}</Suspense>
    </>
  );
}
