"use client";

import { type Card, PRODUCT_KINDS } from "@boxman/engine";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { CardFace, kindOf } from "#cards/card-face.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { wordsOf } from "#games/words.ts";
import { Figures } from "#table/pieces/panel.tsx";
import { capitalised } from "#table/shell/table-title.ts";
import { LinkButton } from "#ui/button.tsx";
import { GameIcon } from "#ui/game-icon.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Failed, Loading } from "#ui/states.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { useParam } from "#ui/use-param.ts";
import { FeatProgress } from "./feat-progress.tsx";
import { ModeTile } from "./mode-tile.tsx";
import { recordText } from "./record-text.ts";

type Collection = Outputs["collection"]["get"];
interface Shown {
  readonly game: string;
  readonly collection: Collection;
}

const WIDE_GRID = "grid grid-cols-1 gap-2 sm:grid-cols-2 wide:grid-cols-3";

function Needs({ ids, feats }: { readonly ids: readonly string[]; readonly feats: Collection["feats"] }): ReactNode {
  return feats.map((feat) => ids.includes(feat.id) && <FeatProgress key={feat.id} feat={feat} />);
}

function Cards({ game, collection: { cards, feats } }: Shown): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-x-3 gap-y-5 p-1">
      {cards
        .toSorted((a, b) => Math.sign(a.needs.length) - Math.sign(b.needs.length))
        .map(({ card, needs, record }) => (
          <li key={card.id} className="relative row-span-2 grid grid-rows-subgrid items-start gap-2">
            <CardFace card={card} className={clsx("h-full w-full", needs.length > 0 && "brightness-75 grayscale")} />
            {needs.length > 0 && (
              <span className="absolute top-2 right-2 grid size-7 place-items-center rounded-full bg-canvas">
                <Lock aria-label="Locked" className="size-4" />
              </span>
            )}
            <div className="grid gap-1">
              <Needs ids={needs} feats={feats} />
              {(record || needs.length === 0) && (
                <p className={clsx("text-center text-xs", record?.wins ? "text-brass" : "text-muted")}>
                  {record ? recordText(game, record) : card.kind === "rule" ? "Not met yet" : "Not played yet"}
                </p>
              )}
            </div>
          </li>
        ))}
    </ul>
  );
}

function Modes({ collection: { modes, feats } }: Shown): ReactNode {
  return (
    <div className={WIDE_GRID}>
      {modes.map((entry) => (
        <ModeTile key={entry.mode.id} entry={entry}>
          {entry.needs.length > 0 ? <Needs ids={entry.needs} feats={feats} /> : undefined}
        </ModeTile>
      ))}
    </div>
  );
}

/** Lists the feats that are nearest to being done first, and those that are done last. */
function Feats({ collection: { cards, modes, feats } }: Shown): ReactNode {
  const names = new Map(
    [...cards.map(({ card }) => card), ...modes.map(({ mode }) => mode)].map((row) => [row.id, row.name]),
  );
  const share = ({ reached, goal }: Collection["feats"][number]): number => (reached === goal ? -1 : reached / goal);
  return (
    <ul className={WIDE_GRID}>
      {feats
        .toSorted((a, b) => share(b) - share(a))
        .map((feat) => (
          <li key={feat.id} className="flex gap-3 rounded-control border bg-canvas p-3">
            <GameIcon name={feat.icon ?? "laurels"} className="text-4xl text-brass" />
            <div className="grid min-w-0 flex-1 content-start gap-1">
              <FeatProgress feat={feat} />
              {feat.unlocks.length > 0 && (
                <p className="wrap-anywhere text-muted text-xs">
                  Unlocks {feat.unlocks.map((id) => names.get(id)).join(", ")}
                </p>
              )}
            </div>
          </li>
        ))}
    </ul>
  );
}

/** Sorts cards onto named shelves. Chips have one for each side, and the kinds with few cards share one. */
function shelvesOf(game: string, cards: Collection["cards"]): [label: string, cards: Collection["cards"]][] {
  const labelOf = (card: Card): string => {
    if (card.kind === "rule") return wordsOf(game).rulePlural;
    const hasOwn = card.kind === "core" || card.kind === "consumable" || card.kind === "permanent";
    return hasOwn ? `${kindOf(card)}s` : "other products";
  };
  const kinds: readonly string[] = [...PRODUCT_KINDS, "rule"];
  const sorted = cards.toSorted((a, b) => kinds.indexOf(a.card.kind) - kinds.indexOf(b.card.kind));
  const labels = new Set(sorted.map(({ card }) => labelOf(card)));
  return Array.from(labels, (label) => [capitalised(label), sorted.filter(({ card }) => labelOf(card) === label)]);
}

function Shelves({ game, collection }: Shown): ReactNode {
  const [shown, show] = useParam("show");
  const { cards, modes, feats } = collection;
  const all = { game, collection };
  const tabs = [
    ...shelvesOf(game, cards).map(([label, own]) => ({
      label,
      content: <Cards {...all} collection={{ ...collection, cards: own }} />,
    })),
    ...(modes.length > 0 ? [{ label: "Modes", content: <Modes {...all} /> }] : []),
    ...(feats.length > 0 ? [{ label: "Feats", content: <Feats {...all} /> }] : []),
  ].map((tab) => ({ ...tab, value: tab.label.toLowerCase().replaceAll(" ", "-") }));
  const products = cards.filter(({ card }) => card.kind !== "rule");
  const figures = {
    Unlocked: `${products.filter(({ needs }) => needs.length === 0).length} of ${products.length}`,
    Feats: `${feats.filter(({ reached, goal }) => reached === goal).length} of ${feats.length}`,
    "Top stake won": Math.max(0, ...[...cards, ...modes].map(({ record }) => record?.stake ?? 0)) || "None",
  };
  return (
    <>
      <Figures figures={figures} className="max-sm:text-lg" />
      <Tabs
        label="Collection"
        tabs={tabs}
        value={(tabs.find(({ value }) => value === shown) ?? tabs[0])?.value}
        onValueChange={show}
      />
    </>
  );
}

function OfGame({ game }: { readonly game: string }): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().collection.get.queryOptions({ game }));
  if (error) return <Failed error={error} onRetry={refetch} />;
  return data ? <Shelves game={game} collection={data} /> : <Loading />;
}

export function CollectionPage(): ReactNode {
  const trpc = useTRPC();
  const { data: me } = useQuery(trpc.account.me.queryOptions());
  const { data: options, error, refetch } = useQuery(trpc.rooms.options.queryOptions());
  const [wanted, setGame] = useParam("game");
  const games = options?.games ?? [];
  const game = games.find(({ id }) => id === wanted) ?? games[0];
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeading
        title="Collection"
        lead="Feats unlock more for your runs to offer. Runs from a chosen seed do not count."
      >
        <div className="flex flex-wrap gap-2">
          {me?.role === "guest" && <LinkButton href="/sign-up?next=/collection">Sign up to keep it</LinkButton>}
          {game && (
            <Segmented
              label="Game"
              options={games.map(({ id, name }) => ({ value: id, label: name }))}
              value={game.id}
              onChange={setGame}
            />
          )}
        </div>
      </PageHeading>
      {game ? <OfGame game={game.id} /> : error ? <Failed error={error} onRetry={refetch} /> : <Loading />}
    </div>
  );
}
