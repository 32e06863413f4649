"use client";

import { Plus, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { Button, LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { setParams, useTypedParam } from "#ui/use-param.ts";
import { Picker, SearchBox } from "../parts/controls.tsx";
import { matcher, whole } from "../parts/format.ts";
import { Page } from "../parts/page.tsx";
import { useProfileChoice } from "../parts/scope.tsx";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { ByStrength } from "./by-strength.tsx";
import { entriesOf, FACETS } from "./entries.ts";
import { EntryList } from "./entry-list.tsx";

const ORDERS = [
  ["strongest", "Strongest first"],
  ["weakest", "Weakest first"],
] as const;

export function CatalogPage(): ReactNode {
  const workspace = useWorkspace();
  const { catalog, fields, profiles, href } = workspace;
  const [profile, profilePicker] = useProfileChoice(profiles);
  const [typed, setSearch] = useTypedParam("search");
  // Defer the filtering, so that each typed character appears at once and the list catches up.
  const search = useDeferredValue(typed);
  const params = useSearchParams();
  // Lift is measured in the runs of one game, so the list can be ranked only once a game is chosen.
  const order = params.has("game") ? ORDERS.find(([name]) => name === params.get("order"))?.[0] : undefined;
  const game = gameOf(workspace, params.get("game") ?? undefined);

  const entries = useMemo(() => entriesOf(catalog, fields, profile), [catalog, fields, profile]);
  const options = useMemo(
    () => FACETS.map((facet) => [...new Set(entries.flatMap(({ facets }) => facets[facet]))].toSorted()),
    [entries],
  );
  const found = useMemo(() => {
    const matches = matcher(search);
    const wanted = FACETS.flatMap((facet) => params.getAll(facet).map((value) => ({ facet, value })));
    return entries.filter(
      ({ words, facets }) => wanted.every(({ facet, value }) => facets[facet].includes(value)) && matches(words),
    );
  }, [entries, params, search]);
  const clear = (): void => {
    setSearch("");
    setParams(Object.fromEntries(FACETS.map((facet) => [facet, ""])));
  };

  return (
    <Page
      title="Catalog"
      edits
      fills
      actions={
        <>
          {profilePicker}
          <Picker
            label="Order"
            any="By name"
            options={ORDERS}
            value={order ?? ""}
            onChange={(value) => setParams(value ? { order: value, game: game.id } : { order: "" })}
          />
          <LinkButton variant="primary" href={href("editor", { dialog: "new" })}>
            <Plus /> New product
          </LinkButton>
        </>
      }
      toolbar={
        <>
          <SearchBox label="Search the catalog" value={typed} onChange={setSearch} />
          <div className="-m-1 flex min-w-0 flex-1 basis-48 gap-2 overflow-x-auto p-1">
            {FACETS.map((facet, index) => (
              <Picker
                key={facet}
                label={facet}
                any={`Any ${facet}`}
                options={options[index] ?? []}
                value={params.get(facet) ?? ""}
                onChange={(value) => setParams({ [facet]: value })}
              />
            ))}
          </div>
          <span role="status" className="text-muted text-xs">
            {whole(found.length)} of {whole(entries.length)}
          </span>
        </>
      }
    >
      {found.length === 0 ? (
        <Empty title="Nothing matches" icon={<SearchX />} action={<Button onClick={clear}>Clear the filters</Button>} />
      ) : order ? (
        <ByStrength entries={found} profile={profile} game={game} weakest={order === "weakest"} />
      ) : (
        <EntryList entries={found} profile={profile} />
      )}
    </Page>
  );
}
