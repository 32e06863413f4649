import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { Segmented } from "#ui/segmented.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import type { DraftView } from "../workspace/draft-session.ts";
import { type Api, useWorkspace } from "../workspace/workspace.ts";
import { type Change, ChangeList } from "./change-list.tsx";

type Side = "draft" | "live";

/** Lists what has gone live since a draft began, and moves the draft onto the live release. */
export function MoveSection({ draft }: { readonly draft: DraftView }): ReactNode {
  const { live } = useWorkspace();
  const [page, setPage] = useState(0);
  const arrivals = useQuery({
    queryKey: ["console-arrivals", draft.id, draft.revision, live.number, page],
    queryFn: () => api.console.drafts.arrivals.query({ draft: draft.id, page }),
    placeholderData: keepPreviousData,
  });
  // A choice holds only for the values that were shown, so a new release or a new edit starts the choices afresh.
  return (
    <Loaded query={arrivals}>
      {(data) => (
        <Choices key={data.live + data.revision} draft={draft.id} arrivals={data} page={page} onPage={setPage} />
      )}
    </Loaded>
  );
}

interface ChoicesProps {
  readonly draft: string;
  readonly arrivals: Api["drafts"]["arrivals"];
  readonly page: number;
  onPage(page: number): void;
}

function Choices({ draft, arrivals, ...paging }: ChoicesProps): ReactNode {
  const { session, live } = useWorkspace();
  const [{ keep, rest }, setChoices] = useState<{ keep: Record<string, Side>; rest?: Side }>({ keep: {} });
  const open = rest ? 0 : arrivals.totalClashes - Object.keys(keep).length;
  const move = async (): Promise<void> => {
    await session.saved();
    await api.console.drafts.move.mutate({ draft, onto: arrivals.live, revision: arrivals.revision, keep, rest });
    await session.refresh(draft);
  };
  const choice = ({ path, field, title, after }: Change): ReactNode => {
    const own = arrivals.clashes.find((change) => change.path === path);
    if (!own) return null;
    const label = (side: string, value: string | null): string => {
      if (field.kind === "profile") return `${side} ${value === null ? "deletion" : "whole profile"}`;
      return field.kind === "value" ? `${side} ${value ?? "removal"}` : side;
    };
    return (
      <Segmented<Side | "">
        label={`Which to keep of ${title}`}
        options={[
          { value: "live", label: label("Take live’s", after) },
          { value: "draft", label: label("Keep the draft’s", own.after) },
        ]}
        className="border-warn!"
        value={keep[path] ?? rest ?? ""}
        onChange={(side) => setChoices({ keep: { ...keep, [path]: side as Side }, rest })}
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
        <>
          {arrivals.totalClashes > 1 && (
            <Segmented<Side | "">
              label="Which to keep of every field"
              options={[
                { value: "live", label: "All live’s" },
                { value: "draft", label: "All the draft’s" },
              ]}
              value={Object.values(keep).every((side) => side === rest) ? (rest ?? "") : ""}
              onChange={(side) => setChoices({ keep: {}, rest: side as Side })}
            />
          )}
          <TaskButton variant="primary" disabled={open > 0} work={move}>
            Move onto release {live.number}
          </TaskButton>
        </>
      }
      flush
    >
      <ChangeList label="New on live" changes={arrivals.changes} total={arrivals.total} {...paging} aside={choice} />
    </Section>
  );
}
