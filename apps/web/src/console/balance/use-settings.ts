import { knobProblem } from "@boxman/engine";
import { fieldPath, readKnob } from "@boxman/server/editing";
import { api } from "#api/client.ts";
import { type Latest, useLatest } from "../parts/use-latest.ts";
import { profileOf } from "../workspace/values.ts";
import { type Api, useWorkspace } from "../workspace/workspace.ts";
import type { Typing } from "./use-grid.ts";

export interface SettingsView {
  readonly curves: Api["catalog"]["settings"]["curves"];
  /** The same curves without the draft's changes. */
  readonly before: Api["catalog"]["settings"]["curves"];
  readonly conflicts: Readonly<Record<string, string>>;
}

const PAUSE_MS = 60;

/** Asks the server for the curves and conflicts of a game's settings in one profile, including a value being typed. */
export function useSettings(game: string, profile: string, typing: Typing | null): Latest<SettingsView> {
  const workspace = useWorkspace();
  const reading = typing?.cell.profile === profile && readKnob(typing.cell.knob, typing.text);
  const typed = reading && "value" in reading ? { [typing.cell.path]: reading.value } : {};
  const [now, before] = [{ ...workspace.fields, ...typed }, workspace.base].map((fields) =>
    Object.entries(profileOf({ ...workspace, fields }, profile)).filter(([key, value]) => {
      const known = workspace.catalog.keys.get(key);
      return known?.game === game && !known.row && !knobProblem(known.knob, value);
    }),
  );
  const ask = (entries: typeof now = []): Promise<Api["catalog"]["settings"]> =>
    api.console.catalog.settings.mutate({ game, values: Object.fromEntries(entries) });
  return useLatest(
    [game, profile, now, before],
    async () => {
      const [{ curves, conflicts }, earlier] = await Promise.all([ask(now), ask(before)]);
      const byPath = conflicts.map(({ key, message }) => [fieldPath.value(profile, key), message]);
      return { curves, before: earlier.curves, conflicts: Object.fromEntries(byPath) };
    },
    PAUSE_MS,
  );
}
