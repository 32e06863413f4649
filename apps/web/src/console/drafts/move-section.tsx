import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { Segmented } from "#ui/segmented.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { Section } from "../parts/page.tsx";
import type { DraftView } from "../workspace/draft-session.ts";
import { type Api, useWorkspace } from "../workspace/workspace.ts";
import { type Change, ChangeList } from "./change-list.tsx";

type Side = "draft" | "live";

/** What has gone live since a draft began, and the way to move the draft onto it. */
export function MoveSection({
  draft,
  review,
}: {
  readonly draft: DraftView;
  readonly review: Api["drafts"]["review"];
}): ReactNode {
  const { session, live } = useWorkspace();
  const [keep, setKeep] = useState<Record<string, Side>>({});
  const clashes = new Set(review.clashes);
  const open = review.clashes.filter((path) => !keep[path]).length;
  const move = async (): Promise<void> => {
    await session.saved();
    session.accept(await api.console.drafts.move.mutate({ draft: draft.id, onto: review.live, keep }));
  };
  const choice = ({ path, field, title, after }: Change): ReactNode => {
    const own = review.changes.find((change) => change.path === path)?.after;
    const label = (side: string, value: string | null | undefined): string =>
      field.kind === "value" ? `${side} ${value}` : side;
    return (
      <Segmented<Side | "">
        label={`Which to keep of ${title}`}
        options={[
          { value: "live", label: label("Take live’s", after) },
          { value: "draft", label: label("Keep the draft’s", own) },
        ]}
        className="border-warn!"
        value={keep[path] ?? ""}
        onChange={(side) => setKeep({ ...keep, [path]: side as Side })}
      />
    );
  };
  return (
    <Section
      title="New on live"
      about={
        open > 0
          ? `This draft changes ${counted(open, "field")} of these too. Choose which to keep.`
          : "The draft keeps its own changes, and takes these."
      }
      actions={
        <TaskButton variant="primary" disabled={open > 0} work={move}>
          Move onto release {live.number}
        </TaskButton>
      }
      flush
    >
      <ChangeList
        label="New on live"
        changes={review.arrived.toSorted((a, b) => Number(clashes.has(b.path)) - Number(clashes.has(a.path)))}
        aside={(change) => clashes.has(change.path) && choice(change)}
      />
    </Section>
  );
}
