import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { moment } from "#events/moments.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { FormDialog, TaskButton } from "../parts/controls.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

// Seasons and the daily run are no part of a draft. A change to them applies at once, so an editor may only look.

export function DailySection(): ReactNode {
  const { games, me } = useWorkspace();
  const listed = useQuery(useTRPC().events.list.queryOptions());
  return (
    <Section title="Daily run" about="A change here applies at once, without a draft." flush>
      <Loaded query={listed}>
        {({ dailies }) => (
          <ul className="divide-y">
            {games.map(({ id: game, name }) => {
              const on = dailies.some((daily) => daily.game === game);
              const turn = (): Promise<unknown> =>
                api.console.boards.setDaily.mutate({ game, on: !on }).then(() => listed.refetch());
              return (
                <li key={game} className="flex min-h-11 items-center gap-3 px-4">
                  <span className="font-medium">{name}</span>
                  <Badge tone={on ? "good" : "muted"}>{on ? "on" : "off"}</Badge>
                  {me.role !== "editor" && (
                    <TaskButton size="sm" className="ml-auto" work={turn}>
                      Turn {on ? "off" : "on"} <span className="sr-only">{name}</span>
                    </TaskButton>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

export function SeasonsSection(): ReactNode {
  const { me } = useWorkspace();
  const seasons = useQuery(useTRPC().history.seasons.queryOptions());
  // This is the season that was current when the dialog opened, so that two designers cannot both end it.
  const [after, setAfter] = useState<number>();
  const current = seasons.data?.[0];
  return (
    <Section
      title="Seasons"
      about="Boards last through releases, until a new season."
      actions={
        current &&
        me.role !== "editor" && (
          <Button size="sm" onClick={() => setAfter(current.number)}>
            Start a season…
          </Button>
        )
      }
      flush
    >
      <Loaded query={seasons}>
        {(all) => (
          <ul className="divide-y">
            {all.map(({ number, name, startedAt }) => (
              <li key={number} className="flex min-h-11 flex-wrap items-center gap-x-3 px-4">
                <span className="wrap-anywhere font-medium">{name}</span>
                {number === current?.number && <Badge tone="good">current</Badge>}
                <span className="ml-auto text-muted text-xs">
                  From {startedAt ? moment(startedAt) : "the first run"}
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {after !== undefined && (
        <FormDialog
          title="Start a new season?"
          description="New runs go on empty boards from now on, and this cannot be undone. Earlier boards stay open to read. Events and daily runs keep theirs."
          action="Start the season"
          onSubmit={(value) =>
            api.console.boards.startSeason.mutate({ after, name: value("name") }).finally(() => seasons.refetch())
          }
          onClose={() => setAfter(undefined)}
        >
          <Field label="Name" hint="Players see this above the boards.">
            <Input name="name" required maxLength={40} autoComplete="off" defaultValue={`Season ${after + 1}`} />
          </Field>
        </FormDialog>
      )}
    </Section>
  );
}
