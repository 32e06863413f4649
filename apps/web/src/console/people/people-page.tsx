"use client";

import { keepPreviousData, useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { Pencil, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Inputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Input, Select } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Empty } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { useParam, useTypedParam } from "#ui/use-param.ts";
import { FormDialog, SearchBox, TaskButton } from "../parts/controls.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { BY_NEXT, Loaded, MoreButton } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import type { Api } from "../workspace/workspace.ts";
import { ApprovalSetting } from "./approval-setting.tsx";

type Person = Api["people"]["list"]["people"][number];
type Role = Inputs["console"]["people"]["setRole"]["role"];

const ROLES: readonly Role[] = ["player", "editor", "designer", "admin"];
const ABOUT_ROLES =
  "An editor can draft. A designer can also approve and publish. An admin can also change roles and ban.";
const GROUPS = [
  { value: "accounts", label: "Accounts" },
  { value: "staff", label: "Staff" },
  { value: "guests", label: "Guests" },
  { value: "banned", label: "Banned" },
] as const;

export function PeoplePage(): ReactNode {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const [typed, setTyped] = useTypedParam("search");
  const [search] = useParam("search");
  const [wanted, setGroup] = useParam("group", "accounts");
  const [banning, setBanning] = useState<Person>();
  const [promoting, setPromoting] = useState<Person>();
  const { value: group, label } = GROUPS.find(({ value }) => value === wanted) ?? GROUPS[0];
  const people = useInfiniteQuery(
    trpc.console.people.list.infiniteQueryOptions({ search, group }, { ...BY_NEXT, placeholderData: keepPreviousData }),
  );
  const refresh = (): Promise<unknown> =>
    Promise.all(
      [trpc.console.people.pathFilter(), trpc.account.pathFilter()].map((filter) => queries.invalidateQueries(filter)),
    );
  const setBan = ({ id }: Person, reason: string | null): Promise<unknown> =>
    api.console.people.setBan.mutate({ id, reason }).then(refresh);
  const setRole = async ({ id, name }: Person, role: Role): Promise<void> => {
    await api.console.people.setRole.mutate({ id, role });
    await refresh();
    toast(`${name} now has the ${role} role.`, "good");
  };
  return (
    <Page
      title="People"
      toolbar={
        <>
          <SearchBox label="Search by name or email" value={typed} onChange={setTyped} />
          <Segmented label="Group" options={GROUPS} value={group} onChange={setGroup} />
        </>
      }
    >
      <Section title={label} about={ABOUT_ROLES} flush>
        <Loaded query={people}>
          {({ pages }) => (
            <DataTable
              label="People"
              rows={pages.flatMap((page) => page.people)}
              keyOf={({ id }) => id}
              empty={
                <Empty title="Nobody is here" icon={<SearchX />}>
                  Try another search or group.
                </Empty>
              }
              columns={[
                {
                  title: "Name",
                  className: "w-full max-w-0",
                  cell: ({ name, email, ban }) => (
                    <>
                      <p className="truncate font-medium">
                        {name} {ban !== null && <Badge tone="bad">Banned</Badge>}
                      </p>
                      <p className="truncate text-muted text-xs">{[email, ban].filter(Boolean).join(": ")}</p>
                    </>
                  ),
                },
                { title: "Joined", figure: true, className: "max-sm:hidden", cell: ({ since }) => <When at={since} /> },
                {
                  title: "Role",

                  cell: (person) =>
                    person.role === "guest" ? (
                      "guest"
                    ) : (
                      <Button
                        aria-label={`Role of ${person.name}: ${person.role}`}
                        onClick={() => setPromoting(person)}
                      >
                        {person.role} <Pencil />
                      </Button>
                    ),
                },
                {
                  title: "Ban",
                  untitled: true,
                  figure: true,
                  cell: (person) =>
                    person.ban === null ? (
                      <Button aria-label={`Ban ${person.name}`} onClick={() => setBanning(person)}>
                        Ban
                      </Button>
                    ) : (
                      <TaskButton aria-label={`Lift the ban on ${person.name}`} work={() => setBan(person, null)}>
                        Lift
                      </TaskButton>
                    ),
                },
              ]}
            />
          )}
        </Loaded>
        <MoreButton query={people} />
      </Section>
      <ApprovalSetting />
      {promoting && (
        <FormDialog
          title={`Change ${promoting.name}’s role`}
          description={ABOUT_ROLES}
          action="Change the role"
          onSubmit={(value) => setRole(promoting, value("role") as Role)}
          onClose={() => setPromoting(undefined)}
        >
          <Field label="Role">
            <Select name="role" defaultValue={promoting.role}>
              {ROLES.map((role) => (
                <option key={role}>{role}</option>
              ))}
            </Select>
          </Field>
        </FormDialog>
      )}
      {banning && (
        <FormDialog
          title={`Ban ${banning.name}`}
          description="Their seats and API keys stop working at once. They are shown the reason."
          action="Ban"
          danger
          onSubmit={(value) => setBan(banning, value("reason"))}
          onClose={() => setBanning(undefined)}
        >
          <Field label="Reason">
            <Input name="reason" required maxLength={200} />
          </Field>
        </FormDialog>
      )}
    </Page>
  );
}
