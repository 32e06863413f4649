"use client";

import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import type { Outputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { CardFace } from "#cards/card-face.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Input } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { useParam, useTypedParam } from "#ui/use-param.ts";
import { gettingStarted } from "./getting-started.ts";
import { StatusBadges } from "./status-badges.tsx";

type PackSummary = Outputs["registry"]["search"]["packs"][number];

function PackTile({ pack }: { readonly pack: PackSummary }): ReactNode {
  const { name, version, owner, description, game, cards, rows } = pack;
  return (
    <li className="plate relative flex flex-col gap-3 p-4 hover:border-brass">
      <div aria-hidden className="well flex min-h-32 items-center justify-center gap-2 p-3">
        {cards.map((card) => (
          <CardFace key={card.id} card={card} size="tile" className="w-20" />
        ))}
        {rows > cards.length && <span className="font-display text-muted text-xl">+{rows - cards.length}</span>}
      </div>
      <div className="wrap-anywhere">
        <h2 className="font-display text-2xl">
          <Link href={`/packs/${name}`} prefetch={false} className="after:absolute after:inset-0">
            {name}
          </Link>
        </h2>
        <p className="text-muted text-xs">
          {version} · by {owner}
        </p>
      </div>
      <p className="wrap-anywhere flex-1 text-sm">{description}</p>
      <div className="flex flex-wrap gap-1.5">
        <Badge>{game}</Badge>
        <StatusBadges {...pack} />
      </div>
    </li>
  );
}

function PackList({ search, game }: { readonly search: string; readonly game: string | undefined }): ReactNode {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery(
    useTRPC().registry.search.infiniteQueryOptions(
      { search, game },
      { getNextPageParam: ({ next }) => next ?? undefined, placeholderData: keepPreviousData },
    ),
  );
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  const packs = data.pages.flatMap((page) => page.packs);
  if (packs.length === 0) {
    return search || game ? (
      <Empty title="No pack matches">Try fewer words, or the name of a chip or a bet.</Empty>
    ) : (
      <Empty title="No packs yet">Nobody has published one on this server. Yours can be the first.</Empty>
    );
  }
  return (
    <>
      <ul aria-label="Packs" className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-4">
        {packs.map((pack) => (
          <PackTile key={pack.name} pack={pack} />
        ))}
      </ul>
      {hasNextPage && (
        <Button className="justify-self-center" disabled={isFetchingNextPage} onClick={() => fetchNextPage()}>
          Show more
        </Button>
      )}
    </>
  );
}

export function Gallery(): ReactNode {
  const { data: options } = useQuery(useTRPC().rooms.options.queryOptions());
  const [typed, setTyped] = useTypedParam("search");
  const [search] = useParam("search");
  const [game, setGame] = useParam("game");
  const games = options?.games.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeading
        title="Packs"
        lead="Chips and house rules made by players. Try any of them at a table of your own."
      />
      <div className="flex flex-wrap gap-2">
        <Input
          type="search"
          aria-label="Search packs"
          placeholder="Search by pack, chip or effect"
          maxLength={200}
          className="grow-[9] basis-64"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Segmented
          label="Game"
          className="grow"
          options={[{ value: "", label: "All" }, ...games]}
          value={game}
          onChange={setGame}
        />
      </div>
      <PackList search={search} game={game || undefined} />
      <Panel title="Make your own">
        <pre className="well wrap-anywhere whitespace-pre-wrap p-3 font-mono text-[13px] leading-relaxed">
          {gettingStarted(options ? location.origin : "…")}
        </pre>
        <p className="text-muted text-sm">
          Publishing needs an API key from{" "}
          <Link href="/account" prefetch={false} className="text-ink underline">
            your account
          </Link>
          , in <code>BOXMAN_API_KEY</code>.
        </p>
      </Panel>
    </div>
  );
}
