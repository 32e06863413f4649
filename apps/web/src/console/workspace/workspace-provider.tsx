import type { ProductDef, RuleDef } from "@boxman/engine";
import { type Fields, profileNames } from "@boxman/server/editing";
import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useCallback, useMemo, useRef } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { byDifficulty } from "#front/profiles.ts";
import { LinkButton } from "#ui/button.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { useStore } from "#ui/store.ts";
import { useSession } from "./use-session.ts";
import { type Api, type Catalog, consoleHref, type Workspace, WorkspaceContext } from "./workspace.ts";

const FOR_EVER = { staleTime: Number.POSITIVE_INFINITY };
/** The server tells an open draft's editors about a new release. A page with no draft has to poll. */
const LOOK_FOR_RELEASES_MS = 5000;

function indexed({ products, rules, keys, ...rest }: Api["catalog"]["rows"]): Catalog {
  const rows = [...products, ...rules] as (ProductDef | RuleDef)[];
  return { ...rest, rows: new Map(rows.map((row) => [row.id, row])), keys: new Map(Object.entries(keys)) };
}

/** Returns the changes to packs and files, which are the only ones that can add or remove products and rules. */
function contentOf(fields: Fields): [string, unknown][] {
  return Object.entries(fields).filter(([path]) => /^(pack|file):/.test(path));
}

export function WorkspaceProvider({
  me,
  children,
}: {
  readonly me: Workspace["me"];
  readonly children: ReactNode;
}): ReactNode {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const refresh = useCallback(() => {
    void queries.invalidateQueries(trpc.console.releases.live.pathFilter());
    void queries.invalidateQueries(trpc.console.drafts.list.pathFilter());
    void queries.invalidateQueries(trpc.console.review.get.pathFilter());
  }, [queries, trpc]);
  const baseFields = useRef<Fields>({});
  const { session, wanted, error } = useSession(me.name, baseFields, refresh);
  const { draft: held, unsaved } = useStore(session.state);
  const draft = held?.state === "open" ? held : null;

  const games = useQuery(trpc.console.catalog.games.queryOptions(undefined, FOR_EVER));
  const live = useQuery(
    trpc.console.releases.live.queryOptions(undefined, { refetchInterval: draft ? false : LOOK_FOR_RELEASES_MS }),
  );
  const release = draft?.base ?? live.data?.release ?? "";
  const ready = release !== "" && (wanted === "" || held !== null);
  const options = { ...FOR_EVER, enabled: ready, placeholderData: keepPreviousData };
  const base = useQuery(trpc.console.catalog.fields.queryOptions({ release }, options));
  baseFields.current = base.data ?? {};
  const content = contentOf(draft?.fields ?? {});
  const catalog = useQuery({
    ...options,
    queryKey: ["console-rows", release, content],
    queryFn: async () =>
      indexed(await api.console.catalog.rows.query(draft && content.length > 0 ? { draft: draft.id } : { release })),
    gcTime: 0,
    structuralSharing: false,
  });

  const fields = useMemo(() => ({ ...base.data, ...draft?.fields, ...unsaved }), [base.data, draft?.fields, unsaved]);
  const names = byDifficulty(profileNames(fields).toSorted()).join();
  const profiles = useMemo(() => names.split(","), [names]);
  const workspace = useMemo((): Workspace | undefined => {
    if (!games.data || !live.data || !base.data || !catalog.data) return undefined;
    const shown = (path: string): Fields[string] => {
      const edited = session.valueAt(path);
      return edited === undefined ? (base.data[path] ?? null) : edited;
    };
    return {
      me,
      games: games.data,
      live: live.data,
      session,
      draft,
      base: base.data,
      fields,
      profiles,
      catalog: catalog.data,
      set: (changes, how) =>
        session.edit(
          Object.entries(changes).map(([path, to]) => ({ path, from: shown(path), to })),
          how,
        ),
      href: (page, query) => consoleHref(page, { ...query, draft: draft?.id }),
    };
  }, [me, games.data, live.data, base.data, catalog.data, session, draft, fields, profiles]);

  if (error && !held) {
    return (
      <Empty title="That draft did not open" action={<LinkButton href="/console">See all drafts</LinkButton>}>
        {error.message}
      </Empty>
    );
  }
  if (workspace && ready) return <WorkspaceContext value={workspace}>{children}</WorkspaceContext>;
  const failed = [games, live, base, catalog].find((query) => query.error);
  return failed?.error ? (
    <Failed error={failed.error} onRetry={failed.refetch} />
  ) : (
    <Loading label="Opening the console…" />
  );
}
