import type { BlackjackView } from "@boxman/blackjack";
import { type ReactNode, useId } from "react";

/** Writes a percentage as the odds that a felt would print. For example, 150 becomes "3 to 2". */
function oddsOf(percent: number): string {
  const under = [1, 2, 4, 5, 10, 20].find((each) => (percent * each) % 100 === 0) ?? 100;
  return `${(percent * under) / 100} to ${under}`;
}

/** Prints the table's payouts and the dealer's rule in an arc between the dealer and the player. */
export function Print({ terms }: Pick<BlackjackView, "terms">): ReactNode {
  const id = useId();
  const { naturalPercent, dealerStands, dealerHitsSoft, insurancePays } = terms;
  const pays = `Blackjack pays ${oddsOf(naturalPercent)}`;
  const dealer = dealerHitsSoft ? `Dealer hits soft ${dealerStands}` : `Dealer stands on ${dealerStands}`;
  const rest =
    insurancePays === null ? dealer : `${dealer} · Insurance pays ${oddsOf(Math.round(insurancePays * 100))}`;
  return (
    <svg
      role="img"
      aria-label={`${pays}. ${rest}.`}
      viewBox="0 0 640 118"
      className="absolute inset-0 size-full font-display"
      textAnchor="middle"
    >
      <path id={`${id}-pays`} d="M60 8Q320 104 580 8" fill="none" />
      <path id={`${id}-rest`} d="M20 34Q320 150 620 34" fill="none" />
      <path d="M26 17Q320 129 614 17L627 42Q320 162 13 42Z" fill="#00000018" stroke="#f2c14e70" strokeWidth={1.5} />
      <text fontSize={31} letterSpacing={2.5} fill="#f2c14ecc">
        <textPath href={`#${id}-pays`} startOffset="50%">
          {pays.toUpperCase()}
        </textPath>
      </text>
      <text fontSize={17} letterSpacing={1.5} dy={2} fill="#f7f0dccc">
        <textPath href={`#${id}-rest`} startOffset="50%">
          {rest.toUpperCase()}
        </textPath>
      </text>
    </svg>
  );
}
