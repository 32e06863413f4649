"use client";

import type { FeatDef } from "@boxman/engine";
import { isConsolePack } from "@boxman/server/editing";
import { Award, Code, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { Page, Section } from "../parts/page.tsx";
import { RowName } from "../parts/row-name.tsx";
import { splitPack } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { NewFeatDialog } from "./new-feat-dialog.tsx";

function FeatItem({ feat: { id, name, text, unlocks } }: { readonly feat: FeatDef }): ReactNode {
  const { catalog, href } = useWorkspace();
  const [pack] = splitPack(id);
  const named = (row: string): ReactNode => {
    const mode = catalog.modes.find((each) => each.id === row);
    return mode ? <span key={row}>The mode {mode.name}</span> : <RowName key={row} id={row} />;
  };
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-4 gap-y-1 py-2 wide:grid-cols-[20rem_1fr_auto]">
      <p className="wrap-anywhere">
        <b>{name}</b> <span className="text-muted">{text}</span>
      </p>
      <p className="flex flex-wrap gap-x-4 leading-6 max-wide:order-last max-wide:col-span-full">
        {unlocks.length > 0 ? unlocks.map(named) : "Unlocks nothing"}
      </p>
      <LinkButton size="sm" href={href("editor", { file: `${pack}/${catalog.files[id]}` })}>
        <Code /> {isConsolePack(pack) ? "Edit" : "Open"} <span className="sr-only">{name}</span>
      </LinkButton>
    </li>
  );
}

export function FeatsPage(): ReactNode {
  const { catalog, games } = useWorkspace();
  const [creating, setCreating] = useState(false);
  return (
    <Page
      title="Feats"
      edits
      actions={
        <Button variant="primary" onClick={() => setCreating(true)}>
          <Plus /> New feat
        </Button>
      }
    >
      {catalog.feats.length === 0 && (
        <Empty title="There are no feats yet" icon={<Award />}>
          A feat unlocks products and modes. Start a new one, or add a pack that has some.
        </Empty>
      )}
      {games.map(({ id, name }) => {
        const feats = catalog.feats.filter(({ game }) => game === id);
        const about = `What each feat unlocks, in the profiles that have ${id}.feats.locking on.`;
        return (
          feats.length > 0 && (
            <Section key={id} title={name} about={about}>
              <ul className="divide-y">
                {feats.map((feat) => (
                  <FeatItem key={feat.id} feat={feat} />
                ))}
              </ul>
            </Section>
          )
        );
      })}
      {creating && <NewFeatDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
