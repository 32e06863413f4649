import type { BlackjackView } from "@boxman/blackjack";
import clsx from "clsx";
import type { ReactNode } from "react";
import { Cheques } from "#table/pieces/cheque.tsx";
import { money } from "#table/pieces/money.ts";
import { Badge } from "#ui/badge.tsx";
import { useBlackjack } from "../use-blackjack.ts";
import type { Banner } from "./beats.ts";
import { boardOf } from "./board.ts";
import { DealerHand, PlayerHands } from "./hands.tsx";
import { PlayingCard } from "./playing-card.tsx";
import { Print } from "./print.tsx";
import { Shoe } from "./shoe.tsx";

export function Upcoming({ shoe: { upcoming } }: Pick<BlackjackView, "shoe">): ReactNode {
  if (upcoming.length === 0) return null;
  return (
    <section
      aria-label="Next from the shoe"
      className="pop grid justify-items-end gap-1 rounded-control bg-canvas p-1.5 ring-2 ring-info [--card:2.25rem] wide:p-2 wide:[--card:3.25rem]"
    >
      <h3 className="caption justify-self-start">Next</h3>
      <div className="flex gap-0.5 wide:gap-1">
        {upcoming.map((card, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a shoe holds many copies of each card, so a card cannot be the key
          <PlayingCard key={place} card={card} />
        ))}
      </div>
    </section>
  );
}

function BannerSign({ title, detail, bad }: Banner): ReactNode {
  return (
    <div
      key={title}
      className="pop absolute inset-x-0 top-[32%] z-20 grid justify-items-center gap-1 border-y-2 border-current bg-canvas/95 px-4 py-4 text-center"
      style={{ color: bad ? "var(--bad)" : "var(--accent)" }}
    >
      <p className="sign text-4xl wide:text-6xl">{title}</p>
      <p className="text-ink wide:text-lg">{detail}</p>
    </div>
  );
}

function BettingCircle({ bet }: { readonly bet: number | undefined }): ReactNode {
  return (
    <div className="mx-auto mb-[8cqh] grid size-[24cqh] place-items-center rounded-full border-2 border-brass/60 outline-2 outline-brass/25 outline-offset-4">
      {bet !== undefined && <Cheques key={bet} amount={bet} className="pop w-3/5" />}
    </div>
  );
}

/** Draws the table. `bet` is what the player is about to stake, and `children` go in the lower right corner. */
export function Felt({
  bet,
  children,
}: {
  readonly bet: number | undefined;
  readonly children?: ReactNode;
}): ReactNode {
  const { view, beat } = useBlackjack();
  const { board = boardOf(view), banner } = beat?.scene ?? {};
  const { limits, insurance, bustCover } = view;
  const live = view.phase !== "betting";
  return (
    <section aria-label="Blackjack table" className="felt relative size-full overflow-hidden [container-type:size]">
      <div
        key={board.round}
        className="grid size-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] pt-[3cqh] pb-[1.5cqh] [--largest:min(19cqh,24cqw)]"
      >
        <DealerHand board={board} glimpsed={view.dealer.glimpsed} />
        <div className="relative -mt-[5cqh]">
          <Print terms={view.terms} />
        </div>
        {board.hands.length > 0 ? <PlayerHands hands={board.hands} /> : <BettingCircle bet={bet} />}
      </div>
      <div className="absolute top-2 left-2 grid justify-items-start gap-1.5 wide:top-5 wide:left-6">
        <dl className="grid grid-cols-[auto_auto] items-baseline gap-x-1.5 rounded-md border border-brass-deep bg-wood px-1.5 py-1 font-display text-xs shadow-lg wide:gap-x-3 wide:px-3 wide:py-2 wide:text-lg">
          <dt className="caption">Min</dt>
          <dd className="text-right">{money(limits.minimum, 1e5)}</dd>
          <dt className="caption">Max</dt>
          <dd className="text-right">{money(limits.maximum, 1e5)}</dd>
        </dl>
        {live && insurance > 0 && <Badge className="bg-canvas">Insured {money(insurance)}</Badge>}
        {bustCover > 0 && (
          <Badge tone="info" className="bg-canvas">
            Bust cover {bustCover}%
          </Badge>
        )}
      </div>
      <Shoe />
      <div className={clsx("absolute top-[42%] right-2 wide:top-[32%] wide:right-6", beat && "invisible")}>
        <Upcoming shoe={view.shoe} />
      </div>
      {!beat && <div className="absolute right-6 bottom-5">{children}</div>}
      {banner && <BannerSign {...banner} />}
    </section>
  );
}
