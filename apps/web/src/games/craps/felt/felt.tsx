import type { PositionView } from "@boxman/craps";
import type { Move } from "@boxman/engine";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { money } from "#table/pieces/money.ts";
import { usePlay } from "#table/play/move-button.tsx";
import { findMove, moveAttributes } from "#table/play/moves.ts";
import { Store } from "#ui/store.ts";
import { KEEP } from "../bets/kept.ts";
import { useCraps } from "../use-craps.ts";
import styles from "./felt.module.css";
import { neighbour, type Point } from "./geometry.ts";
import type { Plan, Spot } from "./plan.ts";
import { Lettering, Printed } from "./print.tsx";
import { Puck, puckLabel } from "./puck.tsx";
import { Stakes } from "./stakes.tsx";

const HOLD_MS = 450;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Holds the id of the bet that is under the pointer or has the keyboard's focus. */
export const pointedAt = new Store<string | null>(null);

function outlineOf({ outline, box: { x, y, width, height } }: Spot): string {
  return outline ?? `M${x} ${y}h${width}v${height}h${-width}Z`;
}

interface FeltProps {
  readonly plan: Plan;
  readonly cheque: number;
  /** Names the bet that the tip points to. */
  readonly highlight: string | undefined;
  readonly onExplain: (betId: string) => void;
}

/** Draws the betting layout. It is a single tab stop, and the arrow keys move between its bets. */
export function Felt({ plan, cheque, highlight, onExplain }: FeltProps): ReactNode {
  const { view, moves, bettor, bet } = useCraps();
  const play = usePlay();
  const [focused, setFocused] = useState("pass");
  const hold = useRef({ timer: 0, over: false });
  const spots = plan.spots.filter(({ betId }) => bet(betId));
  const tabStop = spots.find(({ betId }) => betId === focused) ?? spots[0];
  const pointSpot = spots.find(({ betId }) => betId === `place-${view.point}`);
  const moveOn = (type: string, betId: string): Move | undefined => findMove(moves, type, { betId });
  const positionOn = (betId: string): PositionView | undefined =>
    bettor?.positions.find((each) => each.betId === betId);
  const hasCheques = (betId: string): boolean =>
    Boolean(positionOn(betId) ?? bettor?.kept.some((each) => each.betId === betId));
  const place = (betId: string, amount = cheque): unknown =>
    moveOn("PLACE_BET", betId) ? play(moveOn("PLACE_BET", betId), { amount, ...KEEP }) : onExplain(betId);
  /** Takes a bet down. If it cannot come down, or is not on the layout, it is at least no longer kept up. */
  const takeDown = (betId: string): unknown => {
    const [remove, stop] = [moveOn("REMOVE_BET", betId), moveOn("STOP_KEEPING", betId)];
    return play(remove?.enabled ? remove : (stop ?? remove));
  };
  const letGo = (): void => clearTimeout(hold.current.timer);

  function onKey(event: KeyboardEvent<SVGElement>, spot: Spot): void {
    const { betId } = spot;
    const arrow = ARROWS[event.key];
    const keys: Record<string, () => unknown> = {
      enter: () => place(betId),
      " ": () => place(betId),
      delete: () => takeDown(betId),
      backspace: () => takeDown(betId),
      p: () => place(betId, positionOn(betId)?.stake),
      o: () => play(moveOn("SET_WORKING", betId)),
      i: () => onExplain(betId),
    };
    const act = keys[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || act)) return;
    event.preventDefault();
    const next = arrow && neighbour(spots, spot, arrow);
    if (next) event.currentTarget.ownerSVGElement?.querySelector<SVGElement>(`[data-bet="${next.betId}"]`)?.focus();
    if (!event.repeat) act?.();
  }

  return (
    <svg
      aria-label="Craps layout"
      data-between={view.phase === "ended"}
      viewBox={`0 0 ${plan.width} ${plan.height}`}
      textAnchor="middle"
      className="size-full touch-manipulation overflow-visible font-display [-webkit-touch-callout:none]"
    >
      <g>
        {spots.map((spot) => {
          const { betId } = spot;
          const move = moveOn("PLACE_BET", betId);
          const position = positionOn(betId);
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: this group handles the events of both the button inside it and the button's `arm`
            <g
              key={betId}
              className={styles.spot}
              data-repeatable
              data-style={spot.print.style}
              data-point={spot === pointSpot}
              data-highlight={betId === highlight}
              onPointerEnter={() => pointedAt.set(betId)}
              onPointerLeave={() => {
                letGo();
                pointedAt.set(null);
              }}
              onPointerDown={({ button }) => {
                const explain = (): void => {
                  hold.current.over = true;
                  onExplain(betId);
                };
                hold.current = { over: false, timer: button === 0 ? window.setTimeout(explain, HOLD_MS) : 0 };
              }}
              onPointerUp={({ button }) => (button === 2 ? takeDown(betId) : letGo())}
              onContextMenu={(event) => event.preventDefault()}
              onClick={() => {
                if (!hold.current.over) place(betId);
                hold.current.over = false;
              }}
            >
              {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button element */}
              <path
                role="button"
                d={outlineOf(spot)}
                tabIndex={spot === tabStop ? 0 : -1}
                aria-label={`${bet(betId)?.name}${position ? `, ${money(position.stake)} ${position.working ? "up" : "off"}` : ""}`}
                {...(move && moveAttributes(move))}
                data-bet={betId}
                onFocus={() => {
                  setFocused(betId);
                  pointedAt.set(betId);
                }}
                onBlur={() => pointedAt.set(null)}
                onKeyDown={(event) => onKey(event, spot)}
              />
              {spot.arm && <path d={spot.arm} />}
            </g>
          );
        })}
      </g>
      <g aria-hidden className="pointer-events-none">
        {spots.map((spot) => (
          <g
            key={spot.betId}
            opacity={
              view.phase !== "ended" && moveOn("PLACE_BET", spot.betId)?.enabled === false && !positionOn(spot.betId)
                ? 0.55
                : 1
            }
          >
            <Printed
              spot={spot}
              pays={bet(spot.betId)?.pays ?? ""}
              position={positionOn(spot.betId)}
              covered={hasCheques(spot.betId)}
            />
          </g>
        ))}
        {plan.hopsCaption && bet("hop-1-2") && (
          <Lettering at={plan.hopsCaption} size={12} spacing={2}>
            HOP BETS
          </Lettering>
        )}
        {plan.heading && (
          <Lettering at={plan.heading} size={14}>
            {view.point === null
              ? "The come-out: no point is set yet"
              : `The point is ${view.point}. A 7 first is a seven-out`}
          </Lettering>
        )}
        {plan.puck && (
          <Puck
            label={puckLabel(view.point, pointSpot !== undefined)}
            scale={plan.puck.scale}
            at={pointSpot ? [pointSpot.box.x + 16, pointSpot.box.y + 2] : plan.puck.off}
          />
        )}
        <Stakes spots={spots} />
      </g>
    </svg>
  );
}
