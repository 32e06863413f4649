import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { useModerate } from "./use-moderate.ts";

const DOOR = { on: ["Open", "Close"], off: ["Closed", "Open"] } as const;

/** For each position, a switch has the word for it and the verb that changes it. */
const SWITCHES = [
  { name: "signUps", title: "Sign-ups", about: "While they are closed, only existing accounts can sign in.", ...DOOR },
  {
    name: "guestPlay",
    title: "Guest play",
    about: "While it is closed, taking a seat needs an account. Guests who have a seat play on.",
    ...DOOR,
  },
  {
    name: "staffNeedSecondFactor",
    title: "A second factor for staff",
    about: "While it is required, staff who have not set one up count as players.",
    on: ["Required", "Waive"],
    off: ["Optional", "Require"],
  },
] as const;

export function SwitchesSection(): ReactNode {
  const policy = useQuery(useTRPC().console.moderation.policy.queryOptions());
  const moderate = useModerate();
  return (
    <Section title="Who gets in" flush>
      <Loaded query={policy}>
        {(values) => (
          <ul className="divide-y">
            {SWITCHES.map(({ name, title, about, on, off }) => {
              const [state, verb] = values[name] ? on : off;
              const flip = (): Promise<void> =>
                moderate(api.console.moderation.setPolicy.mutate({ name, on: !values[name] }));
              return (
                <li key={name} className="flex items-center gap-4 px-4 py-2.5">
                  <div className="min-w-0 flex-1">
                    <p className="font-medium">
                      {title} <Badge tone={values[name] ? "good" : "warn"}>{state}</Badge>
                    </p>
                    <p className="text-muted text-xs">{about}</p>
                  </div>
                  <TaskButton aria-label={`${verb} ${title.toLowerCase()}`} work={flip}>
                    {verb}
                  </TaskButton>
                </li>
              );
            })}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
