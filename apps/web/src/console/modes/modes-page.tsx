"use client";

import { isModeId, type ModeDef, modeCard } from "@boxman/engine";
import { isConsolePack, knobText } from "@boxman/server/editing";
import { Code, Flag, FlaskConical, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ModeFace } from "#cards/mode-face.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { Page, Section } from "../parts/page.tsx";
import { RowName } from "../parts/row-name.tsx";
import { splitPack } from "../workspace/values.ts";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { NewModeDialog } from "./new-mode-dialog.tsx";

const POOL_LISTS = { only: "Pool keeps only", remove: "Pool loses", add: "Pool gains" } as const;

/** Names each row, and puts each filter of a pool into words. */
function listed(entries: ModeDef["pool"]["only"]): ReactNode[] {
  return entries.map((entry, at) => {
    const key = `${at}`;
    if (typeof entry === "string") return <RowName key={key} id={entry} />;
    const fields = Object.entries(entry).map(([field, value]) => `${field} ${value}`);
    return <span key={key}>{fields.length > 0 ? `rows with ${fields.join(" and ")}` : "every row"}</span>;
  });
}

function ModeSection({ mode }: { readonly mode: ModeDef }): ReactNode {
  const workspace = useWorkspace();
  const { catalog, href } = workspace;
  const [pack] = splitPack(mode.id);
  const parent = catalog.modes.find(({ id }) => id === mode.extends)?.name ?? mode.extends;
  const changes = [
    ...Object.entries(mode.changes).map(([key, value]) => {
      const knob = catalog.keys.get(key)?.knob;
      return [key, knob ? knobText(knob, value) : String(value)];
    }),
    ...Object.entries(mode.scale ?? {}).map(([key, percent]) => [key, `${percent}% of what it inherits`]),
    ...Object.entries(mode.shift ?? {}).map(([key, more]) => [key, `${Math.abs(more)} ${more < 0 ? "less" : "more"}`]),
  ].map(([key, change]) => (
    <span key={`${key} ${change}`} className="basis-full [overflow-wrap:anywhere]">
      <span className="font-mono text-xs">{key}</span> <b>{change}</b>
    </span>
  ));
  const facts: [string, ReactNode[]][] = [
    ["Extends", [isModeId(mode.extends) ? `The mode ${parent}` : `The ${parent} profile`]],
    ["Stake", mode.stake ? ["A player may take only the cores that have won what it extends"] : []],
    ["Changes", changes],
    [isModeId(mode.extends) ? "Also starts with" : "Starts with", listed(mode.start)],
    ...(["only", "remove", "add"] as const).map((list): [string, ReactNode[]] => [
      POOL_LISTS[list],
      listed(mode.pool[list]),
    ]),
    ["Its own", listed([...catalog.rows.values()].flatMap((row) => (row.mode === mode.id ? row.id : [])))],
  ];
  return (
    <Section
      title={mode.name}
      about={[gameOf(workspace, mode.game).name, mode.group, mode.id].filter(Boolean).join(" · ")}
      actions={
        <>
          <LinkButton size="sm" href={href("preview", { game: mode.game, profile: mode.id })}>
            <FlaskConical /> Preview
          </LinkButton>
          <LinkButton size="sm" href={href("editor", { file: `${pack}/${catalog.files[mode.id]}` })}>
            <Code /> {isConsolePack(pack) ? "Edit" : "Open in the editor"}
          </LinkButton>
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-4 wide:grid-cols-[22rem_1fr]">
        <ModeFace mode={modeCard(mode)} />
        <dl className="grid grid-cols-[7rem_minmax(0,1fr)] gap-x-4 gap-y-1 leading-6">
          {facts.map(
            ([name, values]) =>
              values.length > 0 && (
                <div key={name} className="contents">
                  <dt className="text-muted">{name}</dt>
                  <dd className="flex flex-wrap items-center gap-x-4">{values}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
    </Section>
  );
}

export function ModesPage(): ReactNode {
  const { modes } = useWorkspace().catalog;
  const [creating, setCreating] = useState(false);
  return (
    <Page
      title="Modes"
      edits
      actions={
        <Button variant="primary" onClick={() => setCreating(true)}>
          <Plus /> New mode
        </Button>
      }
    >
      {modes.length === 0 && (
        <Empty title="There are no modes yet" icon={<Flag />}>
          A mode is a deck, a stake or a challenge. Start a new one, or add a pack that has some.
        </Empty>
      )}
      {modes.map((mode) => (
        <ModeSection key={mode.id} mode={mode} />
      ))}
      {creating && <NewModeDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
