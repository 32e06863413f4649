"use client";

import { useQuery } from "@tanstack/react-query";
import { Code, FilePenLine, FlaskConical, GitCompareArrows, Plus, SlidersHorizontal } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Empty } from "#ui/states.tsx";
import { LaunchList } from "../launches/launch-list.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { counted } from "../parts/format.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import { UpgradeSection } from "../releases/upgrade-section.tsx";
import { consoleHref, useWorkspace } from "../workspace/workspace.ts";

const STEPS = [
  {
    page: "balance",
    icon: SlidersHorizontal,
    title: "Change a number",
    about: "Every knob of every profile, in one grid.",
  },
  { page: "editor", icon: Code, title: "Write a product", about: "Checked against the seams as you type." },
  { page: "preview", icon: FlaskConical, title: "Measure it", about: "Play it, or simulate it against live." },
  { page: "changes", icon: GitCompareArrows, title: "Publish", about: "The next table plays the new release." },
];

export function DraftsPage(): ReactNode {
  const { href, live, draft: current } = useWorkspace();
  const drafts = useQuery(useTRPC().console.drafts.list.queryOptions());
  const [creating, setCreating] = useState(false);
  const router = useRouter();
  const create = async (value: (name: string) => string): Promise<void> => {
    const { id } = await api.console.drafts.create.mutate({ name: value("name") });
    router.push(consoleHref("balance", { draft: id }));
  };
  return (
    <Page
      title="Drafts"
      actions={
        <Button variant="primary" onClick={() => setCreating(true)}>
          <Plus /> New draft
        </Button>
      }
    >
      <UpgradeSection untilAnswered />
      <div className="grid grid-cols-2 gap-3 wide:grid-cols-4">
        {STEPS.map(({ page, icon: Icon, title, about }) => (
          <Link
            key={page}
            href={href(page)}
            className="grid content-start gap-1 rounded-panel border bg-raised p-4 hover:border-line-strong"
          >
            <Icon className="mb-2 size-4 text-accent" />
            <span className="font-semibold">{title}</span>
            <span className="text-muted text-xs">{about}</span>
          </Link>
        ))}
      </div>
      <Section title="Open drafts" about="Players see none of these until one is published." flush>
        <Loaded query={drafts}>
          {(rows) => (
            <DataTable
              label="Open drafts"
              rows={rows}
              keyOf={({ id }) => id}
              empty={
                <Empty title="No drafts are open" icon={<FilePenLine />}>
                  Edit anything, and a draft begins by itself.
                </Empty>
              }
              columns={[
                {
                  title: "Name",
                  cell: ({ id, name, behind, review }) => (
                    <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
                      <Link className="font-medium" href={consoleHref("changes", { draft: id })}>
                        {name}
                      </Link>
                      {id === current?.id && <Badge tone="accent">Current</Badge>}
                      {review === "requested" && <Badge tone="info">Review requested</Badge>}
                      {review === "approved" && <Badge tone="good">Approved</Badge>}
                      {behind && <Badge tone="warn">Behind live</Badge>}
                    </span>
                  ),
                },
                { title: "Author", className: "max-sm:hidden", cell: ({ author }) => author ?? "Boxman" },
                { title: "Size", figure: true, cell: ({ changes }) => counted(changes, "change") },
                { title: "Edited", figure: true, cell: ({ updatedAt }) => <When at={updatedAt} /> },
              ]}
            />
          )}
        </Loaded>
      </Section>
      <LaunchList />
      <Section title="Live" flush>
        <Link
          href={href(`releases/${live.number}`)}
          className="-outline-offset-2 flex items-center gap-3 px-4 py-3 hover:bg-surface"
        >
          <Badge tone="good">Release {live.number}</Badge>
          <span className="min-w-0 flex-1 truncate">{live.note}</span>
          <When at={live.at} />
        </Link>
      </Section>
      {creating && (
        <FormDialog
          title="New draft"
          description={`It starts as release ${live.number}.`}
          action="Create"
          onSubmit={create}
          onClose={() => setCreating(false)}
        >
          <Field label="Name">
            <Input name="name" required maxLength={100} placeholder="Gentler early game" />
          </Field>
        </FormDialog>
      )}
    </Page>
  );
}
