"use client";

import { isModeId, type ModeCard } from "@boxman/engine";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { byDifficulty, usualProfile } from "#front/profiles.ts";
import { wordsOf } from "#games/words.ts";
import { money } from "#table/pieces/money.ts";
import { capitalised } from "#table/shell/table-title.ts";
import { LinkButton } from "#ui/button.tsx";
import { Select } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { setParams } from "#ui/use-param.ts";
import { Outcome } from "./past-table.tsx";

const PODIUM = 3;

function Board(
  of: Readonly<Record<"game" | "profile" | "release" | "rules", string>> & { readonly partySize: number },
): ReactNode {
  const { data: runs, error, refetch } = useQuery(useTRPC().history.bestRuns.queryOptions(of));
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (!runs) return <Loading />;
  if (runs.length === 0) {
    return (
      <Empty
        title="The top spot is free"
        action={
          <LinkButton href="/" variant="primary">
            Start a run
          </LinkButton>
        }
      >
        No ranked run has finished here yet.
      </Empty>
    );
  }
  const words = wordsOf(of.game);
  return (
    <ol className="grid grid-cols-1 gap-2">
      {runs.map((run, rank) => (
        <li
          key={`${run.finishedAt} ${run.score} ${run.players}`}
          className="well flex flex-wrap items-center justify-end gap-x-3 gap-y-1 px-3 py-2"
        >
          <span className={clsx("w-7 text-center font-display text-2xl", rank < PODIUM ? "text-brass" : "text-muted")}>
            {rank + 1}
          </span>
          <div className="min-w-0 grow basis-48">
            <p className="wrap-anywhere font-medium">{run.players.join(", ")}</p>
            <p className="flex flex-wrap items-center gap-x-2 text-muted text-xs">
              <Outcome game={of.game} run={run} /> {capitalised(words.stage)} {run.stage} · {money(run.plays)}{" "}
              {words.plays}
            </p>
          </div>
          <span className="font-display text-brass text-xl">{money(run.score, 1e7)}</span>
          <span className="flex w-20 justify-center">
            {run.roomId ? (
              <LinkButton href={`/replay/${run.roomId}`} prefetch={false} size="sm">
                Replay
              </LinkButton>
            ) : (
              <span className="text-muted text-xs">Invite only</span>
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}

function labelled(values: readonly string[]): { value: string; label: string }[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

interface PartyPickerProps {
  readonly among: Readonly<Record<"game" | "profile" | "release" | "rules", string>>;
  readonly size: number;
}

/** Offers the sizes of party up to the largest that has a ranked run. */
function PartyPicker({ among, size }: PartyPickerProps): ReactNode {
  const { data: largest = 1 } = useQuery(useTRPC().history.largestParty.queryOptions(among));
  const sizes = new Set([...Array.from({ length: largest }, (_, index) => index + 1), size]);
  return (
    <Select aria-label="Players" value={size} onChange={(event) => setParams({ players: event.target.value })}>
      {Array.from(sizes, (each) => (
        <option key={each} value={each}>
          {each === 1 ? "Solo" : `${each} players`}
        </option>
      ))}
    </Select>
  );
}

/** Offers the modes of the live release, and the one in the address, which an earlier release may have had. */
function ModePicker({ modes, profile }: { readonly modes: readonly ModeCard[]; readonly profile: string }): ReactNode {
  const value = isModeId(profile) ? profile : "";
  const names = new Map<string, string>([["", "Plain runs"], ...modes.map(({ id, name }) => [id, name] as const)]);
  if (!names.has(value)) names.set(value, value);
  if (names.size === 1) return null;
  return (
    <Select aria-label="Mode" value={value} onChange={(event) => setParams({ profile: event.target.value })}>
      {Array.from(names, ([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}

export function BestRuns(): ReactNode {
  const trpc = useTRPC();
  const { data: options, error, refetch } = useQuery(trpc.rooms.options.queryOptions());
  const { data: published = [] } = useQuery(trpc.history.releases.queryOptions());
  const search = useSearchParams();
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (!options) return <Loading />;
  const games = options.games.map(({ id }) => id);
  const game = search.get("game") ?? games[0] ?? "";
  const ruleSets = options.games.find(({ id }) => id === game)?.ruleSets ?? [];
  const partySize = Math.max(1, Number.parseInt(search.get("players") ?? "", 10) || 1);
  const of = {
    game,
    rules: ruleSets.find((each) => each === search.get("rules")) ?? ruleSets[0] ?? "",
    profile: search.get("profile") ?? usualProfile(options.profiles),
    release: search.get("release") ?? options.release,
  };
  // List each release once, because a rollback publishes the same release again.
  const releases = published.filter((each) => each === published.find(({ release }) => release === each.release));
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-4">
      <PageHeading
        title="Best runs"
        lead="By score, among runs with the same rules, difficulty or mode, release and number of players."
      />
      <div className="flex flex-wrap items-center gap-2 *:grow">
        <Segmented
          label="Game"
          options={labelled(games)}
          value={of.game}
          onChange={(game) => setParams({ game, players: "1", profile: isModeId(of.profile) ? "" : of.profile })}
        />
        {ruleSets.length > 1 && (
          <Segmented
            label="Rules"
            options={labelled(ruleSets)}
            value={of.rules}
            onChange={(rules) => setParams({ rules })}
          />
        )}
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
        <Select
          aria-label="Release"
          value={of.release}
          onChange={(event) => setParams({ release: event.target.value })}
        >
          {releases.map(({ number, release, publishedAt }) => (
            <option key={release} value={release}>
              Release {number} ({release === options.release ? "live" : new Date(publishedAt).toLocaleDateString()})
            </option>
          ))}
        </Select>
      </div>
      <div className="plate p-3">
        <Board {...of} partySize={partySize} />
      </div>
    </div>
  );
}
