"use client";

import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Empty } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import { ChangeList } from "../drafts/change-list.tsx";
import { Picker } from "../parts/controls.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import { useWorkspace } from "../workspace/workspace.ts";
import { PlayerNotes } from "./player-notes.tsx";
import { RollBack } from "./roll-back.tsx";

export function ReleasePage(): ReactNode {
  const { live } = useWorkspace();
  const trpc = useTRPC();
  const number = Number(useParams<{ number: string }>().number);
  const [against, setAgainst] = useParam("against", String(Math.max(1, number - 1)));
  const [page, setPage] = useState(0);
  const publication = useQuery(trpc.console.releases.get.queryOptions({ number }));
  const changes = useQuery(
    trpc.console.releases.compare.queryOptions(
      { from: Number(against), to: number, page },
      { enabled: publication.isSuccess },
    ),
  );
  const compareWith = (other: string): void => {
    setAgainst(other);
    setPage(0);
  };
  const undoable = number === live.number && number > 1;
  const previous = useQuery(trpc.console.releases.get.queryOptions({ number: number - 1 }, { enabled: undoable })).data;
  const others = Array.from({ length: live.number }, (_, index) => String(live.number - index))
    .filter((each) => each === against || each !== String(number))
    .map((each) => [each, `Against release ${each}`] as const);
  return (
    <Page
      title={`Release ${number || ""}`}
      parent={{ page: "releases", title: "Releases" }}
      actions={
        <>
          {publication.data && <RollBack publication={publication.data} />}
          {undoable && previous && previous.release !== live.release && <RollBack publication={previous} named />}
        </>
      }
    >
      <Loaded query={publication}>
        {({ note, author, at }) => (
          <>
            <div className="grid gap-1">
              <p className="whitespace-pre-wrap font-medium text-base [overflow-wrap:anywhere]">{note}</p>
              <p className="text-muted">
                Published by {author ?? "Boxman"}, <When at={at} />
              </p>
            </div>
            <Section
              title="Changes"
              actions={<Picker label="Compare" options={others} value={against} onChange={compareWith} />}
              flush
            >
              <Loaded query={changes}>
                {(list) =>
                  list.total > 0 ? (
                    <ChangeList label="Changes" {...list} page={page} onPage={setPage} />
                  ) : (
                    <Empty title={`The same as release ${against}`}>Pick another release to compare it with.</Empty>
                  )
                }
              </Loaded>
            </Section>
            <PlayerNotes number={number} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
