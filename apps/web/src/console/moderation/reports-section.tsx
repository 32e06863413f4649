import { useQuery } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { Empty } from "#ui/states.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import type { Api } from "../workspace/workspace.ts";
import { HIDING_A_NAME } from "./hidden-section.tsx";
import { useModerate } from "./use-moderate.ts";

type Reported = Api["moderation"]["queue"]["subjects"][number];

const { moderation } = api.console;

const ACTIONS = {
  name: {
    verb: "Hide",
    description: HIDING_A_NAME,
    run: ({ subject }: Reported) => moderation.setNameHidden.mutate({ name: subject, hidden: true }),
  },
  pack: {
    verb: "Take down",
    description: "Every version is yanked. Tables and releases that hold one play on. This cannot be undone.",
    run: ({ subject }: Reported) => moderation.takeDownPack.mutate({ name: subject }),
  },
  dismiss: {
    verb: "Dismiss",
    description: "Its reports leave the queue, and nothing else changes.",
    run: ({ kind, subject }: Reported) => moderation.dismiss.mutate({ kind, subject }),
  },
};

function Row({ reported }: { readonly reported: Reported }): ReactNode {
  const { kind, subject, reports, firstAt, latest } = reported;
  const moderate = useModerate();
  const [action, setAction] = useState<(typeof ACTIONS)[keyof typeof ACTIONS]>();
  return (
    <li className="flex flex-wrap items-start justify-end gap-x-4 gap-y-2 px-4 py-3">
      <div className="wrap-anywhere grid min-w-0 grow basis-64 gap-1">
        <p className="flex flex-wrap items-center gap-x-2">
          <Badge>{kind}</Badge>
          {kind === "pack" ? (
            <Link href={`/packs/${subject}`} prefetch={false} className="font-medium underline">
              {subject}
            </Link>
          ) : (
            <span className="font-medium">{subject}</span>
          )}
          <span className="text-muted text-xs">
            {reports === 1 ? "1 report," : `${reports} reports, the first`} <When at={firstAt} />
          </span>
        </p>
        {latest.map(({ id, by, reason }) => (
          <p key={id}>
            <span className="text-muted">{by}:</span> {reason}
          </p>
        ))}
      </div>
      <div className="flex gap-2">
        {[ACTIONS.dismiss, ACTIONS[kind]].map((each) => (
          <Button key={each.verb} aria-label={`${each.verb} ${subject}`} onClick={() => setAction(each)}>
            {each.verb}
          </Button>
        ))}
      </div>
      {action && (
        <FormDialog
          title={`${action.verb} “${subject}”?`}
          description={action.description}
          action={action.verb}
          danger={action !== ACTIONS.dismiss}
          onSubmit={() => moderate(action.run(reported))}
          onClose={() => setAction(undefined)}
        />
      )}
    </li>
  );
}

export function ReportsSection(): ReactNode {
  const queue = useQuery(useTRPC().console.moderation.queue.queryOptions());
  const about = `Names and packs that players have reported, the most reported first.${queue.data?.more ? " More wait behind these." : ""}`;
  return (
    <Section title="Reports" about={about} flush>
      <Loaded query={queue}>
        {({ subjects }) =>
          subjects.length === 0 ? (
            <Empty title="Nothing waits for you" icon={<ShieldCheck />} />
          ) : (
            <ul className="divide-y">
              {subjects.map((reported) => (
                <Row key={`${reported.kind} ${reported.subject}`} reported={reported} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}
