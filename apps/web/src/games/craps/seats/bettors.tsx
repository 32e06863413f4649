import clsx from "clsx";
import { Dices, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { money, signedMoney } from "#table/pieces/money.ts";
import { Panel } from "#table/pieces/panel.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { lastRoll, netOf } from "../roll/roll-report.ts";
import { useCraps } from "../use-craps.ts";
import { awayLine, shooterName, waitingLine } from "./shooters.ts";

/** Says whom the table is waiting for, or else who has the dice, and then who is away. */
export function Waiting(): ReactNode {
  const { view } = useCraps();
  const waiting = waitingLine(view);
  return (
    <p className={clsx("wrap-anywhere shrink-0 text-center text-xs", waiting ? "text-brass" : "text-muted")}>
      {waiting ?? `${shooterName(view, view.shooter)} has the dice.`} <span role="status">{awayLine(view)}</span>
    </p>
  );
}

/** Lists each bettor's bankroll, and what they won or lost on the last roll. */
export function Bettors(): ReactNode {
  const { view, room, recent } = useCraps();
  const shooter = view.seats.find(({ id }) => id === view.shooter)?.owner;
  const rule = view.run && <p className="text-muted text-xs">Anyone can clear the ante</p>;
  return (
    <Panel title="Bettors" aside={rule} className="min-h-28 gap-1!">
      <Scroller>
        <ul className="text-sm">
          {view.seats.map(({ id, role, bankroll, away }) => {
            if (role !== "bettor") return null;
            const net = netOf(lastRoll(recent, id)?.settled ?? []);
            return (
              <li key={id} className="flex items-center gap-1.5">
                <span
                  className={clsx(
                    "wrap-anywhere",
                    id === view.you && "font-semibold",
                    !room.present.includes(id) && "text-muted",
                  )}
                >
                  {id}
                </span>
                {away && <span className="text-muted text-xs">away</span>}
                {id === shooter && <Dices role="img" aria-label="has the dice" className="size-3.5 shrink-0" />}
                {view.stall?.players.includes(id) && (
                  <Hourglass role="img" aria-label="is awaited" className="size-3 shrink-0 text-brass" />
                )}
                <span key={view.rolls} className={clsx("pop ml-auto text-xs", net < 0 ? "text-bad" : "text-good")}>
                  {net !== 0 && signedMoney(net, 1e4)}
                </span>
                <span className="min-w-10 text-right font-display text-brass">{money(bankroll, 1e5)}</span>
              </li>
            );
          })}
        </ul>
      </Scroller>
      <Waiting />
    </Panel>
  );
}
