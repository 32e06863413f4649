import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { Empty } from "#ui/states.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import type { Api } from "../workspace/workspace.ts";
import { useModerate } from "./use-moderate.ts";

export const HIDING_A_NAME =
  "Tables, replays, boards and packs show an alias in its place, in upper or lower case, and nobody can take it again.";

interface HiddenRow {
  readonly key: string;
  readonly title: string;
  readonly detail: string;
  readonly hiddenAt: number;
  show(): Promise<unknown>;
}

const { moderation } = api.console;

function rowsOf({ names, runs }: Api["moderation"]["hidden"]): HiddenRow[] {
  return [
    ...names.map(({ name, alias, hiddenAt }) => ({
      key: alias,
      title: name,
      detail: `A name, shown as ${alias}`,
      hiddenAt,
      show: () => moderation.setNameHidden.mutate({ name, hidden: false }),
    })),
    ...runs.map((run) => ({
      key: `${run.finishedAt} ${run.score}`,
      title: run.players.join(", "),
      detail: `A ${run.game} run that scored ${run.score.toLocaleString("en")}`,
      hiddenAt: run.hiddenAt,
      show: () => moderation.setRunHidden.mutate({ run, hidden: false }),
    })),
  ].toSorted((a, b) => b.hiddenAt - a.hiddenAt);
}

export function HiddenSection(): ReactNode {
  const hidden = useQuery(useTRPC().console.moderation.hidden.queryOptions());
  const moderate = useModerate();
  const [naming, setNaming] = useState(false);
  return (
    <Section
      title="Hidden"
      about="To hide a run, use the button beside it on its board."
      actions={<Button onClick={() => setNaming(true)}>Hide a name…</Button>}
      flush
    >
      <Loaded query={hidden}>
        {(data) => (
          <DataTable
            label="Hidden names and runs"
            rows={rowsOf(data)}
            keyOf={({ key }) => key}
            empty={<Empty title="No name or run is hidden" />}
            columns={[
              {
                title: "What",
                className: "w-full max-w-0",
                cell: ({ title, detail }) => (
                  <>
                    <p className="truncate font-medium">{title}</p>
                    <p className="truncate text-muted text-xs">{detail}</p>
                  </>
                ),
              },
              { title: "Hidden", figure: true, className: "max-sm:hidden", cell: (row) => <When at={row.hiddenAt} /> },
              {
                title: "Show",
                untitled: true,
                figure: true,
                cell: ({ title, show }) => (
                  <TaskButton aria-label={`Show ${title} again`} work={() => moderate(show())}>
                    Show
                  </TaskButton>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {naming && (
        <FormDialog
          title="Hide a name"
          description={HIDING_A_NAME}
          action="Hide"
          danger
          onSubmit={(value) => moderate(moderation.setNameHidden.mutate({ name: value("name"), hidden: true }))}
          onClose={() => setNaming(false)}
        >
          <Field label="Name">
            <Input name="name" required maxLength={64} />
          </Field>
        </FormDialog>
      )}
    </Section>
  );
}
