import { useQuery } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Problem } from "#ui/states.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { counted, points } from "../parts/format.ts";
import { Section } from "../parts/page.tsx";
import { scopeName } from "../parts/scope.tsx";
import { useCaveats } from "../parts/use-caveats.ts";
import { USUAL_RUNS } from "../preview/run-count.tsx";
import { describeBot, describeStop, verdict } from "../preview/simulation-view.tsx";
import { type TouchedScope, useTouchedScopes } from "../preview/touched-scopes.ts";
import { isProduct } from "../workspace/values.ts";
import { type Api, gameOf, useWorkspace } from "../workspace/workspace.ts";

type Effect = Api["lab"]["effects"][number];

/** The server lists a draft's latest 20 previews, so this section measures fewer than that at once. */
const MOST_LISTED = 12;
const NAMES_SHOWN = 5;
const POLL_MS = 1000;

function isBusy({ state }: Effect): boolean {
  return state === "queued" || state === "running";
}

/** Lists each game and profile that the draft changes, with what its latest preview found or that it has none. */
export function EffectSection({ draft }: { readonly draft: string }): ReactNode {
  const { session } = useWorkspace();
  const touched = useTouchedScopes();
  const caveatOf = useCaveats(draft);
  const effects = useQuery({
    ...useTRPC().console.lab.effects.queryOptions({ draft }),
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data?.some(isBusy) ? POLL_MS : false),
  });
  const lines = touched.slice(0, MOST_LISTED).map((scope) => {
    const effect = effects.data?.find(({ input }) => input.game === scope.game && input.profile === scope.profile);
    return { scope, effect, caveat: caveatOf(effect) };
  });
  const due = lines.filter(({ effect, caveat }) => !effect || effect.state === "failed" || (caveat && !isBusy(effect)));
  const measure = async (): Promise<void> => {
    await session.saved();
    try {
      for (const { scope } of due) {
        await api.console.lab.simulate.mutate({ draft, game: scope.game, profile: scope.profile, runs: USUAL_RUNS });
      }
    } finally {
      await effects.refetch();
    }
  };
  const button = effects.data && due.length > 0 && (
    <TaskButton size="sm" work={measure}>
      <FlaskConical /> Measure{due.length > 1 && ` all ${due.length}`}
    </TaskButton>
  );
  return (
    <Section title="Measured effect" actions={button}>
      <Problem>{effects.error?.message}</Problem>
      <ul className="grid gap-3 text-muted text-xs">
        {touched.length === 0 && <li>This draft changes no profile that can be played.</li>}
        {effects.data && lines.map((line) => <EffectLine key={`${line.scope.game} ${line.scope.profile}`} {...line} />)}
        {touched.length > MOST_LISTED && (
          <li className="text-warn">
            It also changes {counted(touched.length - MOST_LISTED, "other")}, which only Preview measures.
          </li>
        )}
      </ul>
    </Section>
  );
}

interface EffectLineProps {
  readonly scope: TouchedScope;
  readonly effect: Effect | undefined;
  readonly caveat: string | undefined;
}

function EffectLine({ scope: { game, profile, rows }, effect, caveat }: EffectLineProps): ReactNode {
  const workspace = useWorkspace();
  const info = gameOf(workspace, game);
  const title = scopeName(workspace, { game, profile });
  const untaken = [...rows].flatMap((id) => {
    const row = workspace.catalog.rows.get(id);
    return row && isProduct(row) && !effect?.taken.includes(id) ? row.name : [];
  });
  let finding: ReactNode = <p className="text-warn">Not measured.</p>;
  if (effect && isBusy(effect)) finding = <p>Being measured…</p>;
  else if (effect?.error) finding = <p className="text-bad">Not measured. {effect.error}</p>;
  else if (effect?.difference) {
    const { winRate } = effect.difference;
    finding = (
      <>
        <p>
          <span className="font-semibold text-ink text-lg">{points(winRate.value)}</span> in win rate;{" "}
          {verdict(winRate, "easier", "harder")}
        </p>
        <p>
          {points(winRate.low)} to {points(winRate.high)}; {describeBot(info, { ...effect.input, runs: effect.runs })}
        </p>
        {effect.stopped && <p>{describeStop(effect.stopped, effect.input.runs)}</p>}
        {effect.input.against?.profile !== profile && (
          <p>It is new, so it is compared with live {effect.input.against?.profile}.</p>
        )}
        {untaken.length > 0 && (
          <p className="text-warn">
            Not measured, because the bot never took {untaken.length > 1 ? "them" : "it"}:{" "}
            {untaken.slice(0, NAMES_SHOWN).join(", ")}
            {untaken.length > NAMES_SHOWN && ` and ${untaken.length - NAMES_SHOWN} more`}.
          </p>
        )}
        {caveat && <p className="text-warn">{caveat}</p>}
      </>
    );
  }
  return (
    <li aria-label={title} className="grid gap-0.5">
      <Link
        href={workspace.href("preview", { game, profile, job: effect?.id ?? "" })}
        className="py-0.5 font-medium text-[13px] text-ink underline"
      >
        {title}
      </Link>
      {finding}
    </li>
  );
}
