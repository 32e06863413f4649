"use client";

import { isModeId, type ModeCard, progressText } from "@boxman/engine";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { Inputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { byDifficulty, usualProfile } from "#front/profiles.ts";
import { wordsOf } from "#games/words.ts";
import { HideRunButton } from "#moderation/hide-run-button.tsx";
import { ReportButton } from "#moderation/report-button.tsx";
import { namesToReport } from "#moderation/subjects.ts";
import { money } from "#table/pieces/money.ts";
import { capitalised } from "#table/shell/table-title.ts";
import { LinkButton } from "#ui/button.tsx";
import { Select } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { setParams } from "#ui/use-param.ts";
import { Outcome } from "./past-table.tsx";

const PODIUM = 3;

type BoardName = Inputs["history"]["bestRuns"];

/** Lists a board's runs. Set `closed` if no new run can be started on it. */
export function Board({ of, closed }: { readonly of: BoardName; readonly closed: boolean }): ReactNode {
  const { data: runs, error, refetch } = useQuery(useTRPC().history.bestRuns.queryOptions(of));
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (!runs) return <Loading />;
  if (runs.length === 0 && closed) return <Empty title="No ranked run finished here" />;
  if (runs.length === 0) {
    return (
      <Empty
        title="The top spot is free"
        action={
          !of.event && (
            <LinkButton href="/" variant="primary">
              Start a run
            </LinkButton>
          )
        }
      >
        No ranked run has finished here yet.
      </Empty>
    );
  }
  const words = wordsOf(of.game);
  return (
    <ol className="grid grid-cols-1 gap-2">
      {runs.map((run) => (
        <li
          key={`${run.finishedAt} ${run.score} ${run.players}`}
          className="well flex flex-wrap items-center justify-end gap-x-3 gap-y-1 px-3 py-2"
        >
          <span
            className={clsx("w-7 text-center font-display text-2xl", run.rank <= PODIUM ? "text-brass" : "text-muted")}
          >
            {run.rank}
          </span>
          <div className="min-w-0 grow basis-48">
            <p className="wrap-anywhere font-medium">{run.players.join(", ")}</p>
            <p className="text-brass text-sm">{progressText(words, run)}</p>
          </div>
          <p className="flex items-center gap-2 text-muted text-xs max-sm:mr-auto max-sm:pl-10">
            {(run.won || run.ended) && <Outcome game={of.game} run={{ won: run.won, ended: run.ended ?? "" }} />}
            <span className="sm:w-22 sm:text-right">Score {money(run.score, 1e4)}</span>
          </p>
          <span className="flex">
            <ReportButton subjects={namesToReport(run.players)} />
            <HideRunButton
              run={{ partySize: of.partySize ?? 1, score: run.score, finishedAt: run.finishedAt }}
              players={run.players.join(", ")}
            />
          </span>
          <span className="flex w-20 justify-center">
            {run.roomId ? (
              <LinkButton href={`/replay/${run.roomId}`} prefetch={false} size="sm">
                Replay
              </LinkButton>
            ) : (
              <span className="text-muted text-xs">{of.day ? "No replay yet" : "Invite only"}</span>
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
  readonly among: Omit<BoardName, "partySize">;
  readonly size: number;
}

/** Offers the sizes of party up to the largest that has a ranked run. */
export function PartyPicker({ among, size }: PartyPickerProps): ReactNode {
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

interface BoardChoice {
  readonly ruleSets: readonly string[];
  readonly rules: string | undefined;
  readonly partySize: number;
}

/** Reads from the address the rules and the number of players, which divide every season's and event's boards. */
export function useBoardChoice(game: string | undefined): BoardChoice {
  const { data: options } = useQuery(useTRPC().rooms.options.queryOptions());
  const search = useSearchParams();
  const ruleSets = options?.games.find(({ id }) => id === game)?.ruleSets ?? [];
  return {
    ruleSets,
    rules: ruleSets.find((each) => each === search.get("rules")) ?? ruleSets[0],
    partySize: Math.max(1, Number.parseInt(search.get("players") ?? "", 10) || 1),
  };
}

export function RulesPicker({ ruleSets, rules = "" }: Omit<BoardChoice, "partySize">): ReactNode {
  if (ruleSets.length < 2) return null;
  return (
    <Segmented label="Rules" options={labelled(ruleSets)} value={rules} onChange={(rules) => setParams({ rules })} />
  );
}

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
