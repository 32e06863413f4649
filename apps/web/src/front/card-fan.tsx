import type { Card, Rarity } from "@boxman/engine";
import { useQuery } from "@tanstack/react-query";
import { type CSSProperties, type ReactNode, useState } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { CardFace } from "#cards/card-face.tsx";
import { Cube } from "#games/craps/dice/cube.tsx";
import { Cheques } from "#table/pieces/cheque.tsx";

/** The cards are laid out from left to right, with the best in the middle and on top. */
const HAND: readonly { rarity: Rarity; place: string }[] = [
  { rarity: "uncommon", place: "-rotate-9 -translate-x-3 translate-y-6" },
  { rarity: "legendary", place: "z-10 scale-110" },
  { rarity: "rare", place: "rotate-9 translate-x-3 translate-y-6" },
];
const LONGEST_TEXT = 110;

function draw(cards: readonly Card[], rarity: Rarity, luck: number): Card | undefined {
  const fitting = cards.filter(
    (card) => card.rarity === rarity && card.kind === "permanent" && card.text.length <= LONGEST_TEXT,
  );
  return fitting[Math.floor(luck * fitting.length)];
}

/** Shows three of the products that a run on this server can offer. */
export function CardFan({ game }: { readonly game: string }): ReactNode {
  const { data: cards = [] } = useQuery(useTRPC().rooms.cards.queryOptions({ game }));
  const [luck] = useState(Math.random);
  return (
    <div aria-hidden className="grid content-center justify-items-center gap-14 max-lg:hidden">
      <div className="flex min-h-64 items-start">
        {HAND.map(({ rarity, place }, order) => {
          const card = draw(cards, rarity, luck);
          return (
            card && (
              <div key={card.id} className="deal hover:z-20 nth-2:z-10" style={{ "--order": order } as CSSProperties}>
                <CardFace
                  card={card}
                  className={`w-[min(11.5rem,12.5vw)] transition hover:scale-115 hover:rotate-0 ${place}`}
                />
              </div>
            )
          );
        })}
      </div>
      <div className="flex items-center gap-7 text-6xl">
        <Cheques amount={140} className="w-18" />
        {game === "craps" && <Cube face={5} motion="thrown" />}
        {game === "craps" && <Cube face={2} motion="thrown" second />}
        <Cheques amount={1500} className="w-18" />
      </div>
    </div>
  );
}
