import { isModeId, type ModeCard } from "@boxman/engine";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { capitalised } from "#table/shell/table-title.ts";
import { Select } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { setParams } from "#ui/use-param.ts";
import type { BoardName } from "./board.tsx";

export function labelled(values: readonly string[]): { value: string; label: string }[] {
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
export function ModePicker({
  modes,
  profile,
}: {
  readonly modes: readonly ModeCard[];
  readonly profile: string;
}): ReactNode {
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
