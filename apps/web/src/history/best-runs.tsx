"use client";

import { isModeId } from "@boxman/engine";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { byDifficulty, usualProfile } from "#front/profiles.ts";
import { wordsOf } from "#games/words.ts";
import { Select } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Failed, Loading } from "#ui/states.tsx";
import { setParams } from "#ui/use-param.ts";
import { Board } from "./board.tsx";
import { labelled, ModePicker, PartyPicker, RulesPicker, useBoardChoice } from "./board-pickers.tsx";

export function BestRuns(): ReactNode {
  const trpc = useTRPC();
  const { data: options, ...asked } = useQuery(trpc.rooms.options.queryOptions());
  const { data: seasons, ...listed } = useQuery(trpc.history.seasons.queryOptions());
  const search = useSearchParams();
  const games = options?.games.map(({ id }) => id) ?? [];
  const game = search.get("game") ?? games[0] ?? "";
  const { ruleSets, rules, partySize } = useBoardChoice(game);
  for (const { error, refetch } of [asked, listed]) if (error) return <Failed error={error} onRetry={refetch} />;
  if (!options || !seasons) return <Loading />;
  const season = seasons.find(({ number }) => `${number}` === search.get("season")) ?? seasons[0];
  const { stage, play } = wordsOf(game);
  const of = { game, rules, profile: search.get("profile") ?? usualProfile(options.profiles), season: season?.number };
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-4">
      <PageHeading
        title="Best runs"
        lead={`The most ${stage}s cleared, in the fewest ${play}s. Solo runs and each size of party have boards of their own.`}
      />
      <div className="flex flex-wrap items-center gap-2 *:grow">
        <Segmented
          label="Game"
          options={labelled(games)}
          value={of.game}
          onChange={(game) => setParams({ game, players: "1", profile: isModeId(of.profile) ? "" : of.profile })}
        />
        <RulesPicker ruleSets={ruleSets} rules={rules} />
        <ModePicker modes={options.modes.filter((mode) => mode.game === game)} profile={of.profile} />
        {!isModeId(of.profile) && (
          <Segmented
            label="Difficulty"
            options={labelled(byDifficulty(options.profiles))}
            value={of.profile}
            onChange={(profile) => setParams({ profile })}
          />
        )}
        <PartyPicker among={of} size={partySize} />
        <Select aria-label="Season" value={of.season} onChange={(event) => setParams({ season: event.target.value })}>
          {seasons.map(({ number, name }, at) => (
            <option key={number} value={number}>
              {at === 0 ? `${name} (current)` : name}
            </option>
          ))}
        </Select>
      </div>
      <div className="plate p-3">
        <Board of={{ ...of, partySize }} closed={season !== seasons[0]} />
      </div>
    </div>
  );
}
