import { levelPrice, type RunView } from "@boxman/craps";
import type { Move } from "@boxman/engine";
import { type ReactNode, useState } from "react";
import { SHOP_LIST } from "#table/build/shop.tsx";
import { money } from "#table/pieces/money.ts";
import { MoveButton } from "#table/play/move-button.tsx";
import { findMove, movesOf } from "#table/play/moves.ts";
import type { ButtonLook } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { favouredBy, lineBet } from "../bets/own-bets.ts";
import { useCraps } from "../use-craps.ts";

const EFFECT = "A bet’s winnings are multiplied by its level, for the whole table and the rest of the run.";
/** A level that no money can buy just now shows why, in place of its price. */
const UNAVAILABLE: Readonly<Record<string, string>> = { LEVEL_CAP: "At the cap", NO_LEVELS_LEFT: "Next ante" };
/** The shop shows this many levels, which are made up from the usual bets if the player has too few of their own. */
const ON_SHELF = 2;
const USUAL_BETS = ["place-6", "field", "pass"];

/** Says what a level does, and how many can be had. */
function termsOfLevels(run: RunView | null): string {
  const { levelsLeft = null, highestLevel = null } = run ?? {};
  const left =
    levelsLeft === null ? "" : ` ${levelsLeft === 0 ? "No more" : `Only ${levelsLeft}`} can be bought in this ante.`;
  return `${EFFECT}${left}${highestLevel === null ? "" : ` For now they stop at ×${highestLevel}.`}`;
}

function Level({
  move,
  onRaised,
  variant = "primary",
}: { readonly move: Move } & Omit<LevelListProps, "moves">): ReactNode {
  const { view, bet } = useCraps();
  const { id, name, pays } = bet(String(move.action.betId)) ?? {};
  const level = (id && view.run?.betLevels[id]) ?? 1;
  const unavailable = UNAVAILABLE[move.code ?? ""];
  const price = view.run ? levelPrice(view.run, level) : 0;
  return (
    <li className="flex items-center gap-3 rounded-control bg-raised px-3 py-1.5">
      <span key={level} className={`pop w-8 font-display text-xl ${level > 1 ? "text-info" : "text-muted"}`}>
        ×{level}
      </span>
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere font-medium leading-tight">{name}</p>
        <p className="wrap-anywhere text-muted text-xs">Pays {pays}</p>
      </div>
      <MoveButton move={move} onPlayed={onRaised} size="sm" variant={variant}>
        <span className={unavailable && "sr-only"}>
          Raise{" "}
          <span className="sr-only">
            {name} to level {level + 1}
          </span>{" "}
          for {money(price, 1e6)}
        </span>
        {unavailable && <span aria-hidden>{unavailable}</span>}
      </MoveButton>
    </li>
  );
}

interface LevelListProps {
  readonly moves: readonly Move[];
  readonly onRaised?: (() => void) | undefined;
  readonly variant?: ButtonLook["variant"];
}

function LevelList({ moves, ...each }: LevelListProps): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] gap-1.5">
      {moves.map((move) => (
        <Level key={String(move.action.betId)} move={move} {...each} />
      ))}
    </ul>
  );
}

/**
 * Returns the bets whose levels matter to this player: their core's bet, those they have made, and those already
 * raised.
 */
function useOwnLevels(): readonly string[] {
  const table = useCraps();
  const { view, recent, bettor, bet } = table;
  // The list is worked out only once, so that its rows do not move under the pointer.
  const [betIds] = useState(() => {
    const settled = recent.flatMap((event) => (event.type === "SETTLED" && event.player === bettor?.id ? event : []));
    const largest = bettor?.kept.toSorted((a, b) => b.stake - a.stake) ?? [];
    const made = [...largest, ...(bettor?.positions ?? []), ...settled.reverse()].map(({ betId }) => betId);
    const own = [
      favouredBy(table, bettor?.core)[0]?.id ?? lineBet(table),
      ...made,
      ...Object.keys(view.run?.betLevels ?? {}),
    ];
    return [...new Set(own.flatMap((betId) => bet(betId)?.level ?? []))];
  });
  return betIds;
}

/** Shows a dialog of every bet that has a level, with the price of the next level. */
export function Levels({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { view, moves } = useCraps();
  const own = useOwnLevels();
  // Once the last level of the ante is bought, there is nothing more to do here.
  const onRaised = view.run?.levelsLeft === 1 ? onClose : undefined;
  const rest = movesOf(moves, "LEVEL_BET").filter(({ action }) => !own.includes(String(action.betId)));
  return (
    <Dialog title="Bet levels" description={termsOfLevels(view.run)} size="lg" onClose={onClose}>
      <div className="grid grid-cols-1 gap-2">
        <h3 className="caption">Your bets</h3>
        <LevelList onRaised={onRaised} moves={own.flatMap((betId) => findMove(moves, "LEVEL_BET", { betId }) ?? [])} />
        <h3 className="caption mt-4">Other bets</h3>
        <LevelList onRaised={onRaised} moves={rest} variant="secondary" />
      </div>
    </Dialog>
  );
}

/** Shows the shop's shelf of levels, with this player's bets first and then the most common ones. */
export function LevelShelf(): ReactNode {
  const { moves } = useCraps();
  const betIds = [...new Set([...useOwnLevels(), ...USUAL_BETS])];
  const shown = betIds.flatMap((betId) => findMove(moves, "LEVEL_BET", { betId }) ?? []).slice(0, ON_SHELF);
  if (shown.length === 0) return null;
  return (
    <section aria-label="Bet levels" className={SHOP_LIST}>
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h3 className="caption">Bet levels</h3>
        <p className="text-muted text-xs">A level multiplies what a bet wins.</p>
      </div>
      <LevelList moves={shown} />
    </section>
  );
}
