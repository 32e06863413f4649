"use client";

import { type FeatDef, idInPack } from "@boxman/engine";
import { Award } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Empty } from "#ui/states.tsx";
import { Section } from "../parts/page.tsx";
import { useGameChoice } from "../parts/scope.tsx";
import { type Editing, EntryList, entryOf, itemOf } from "../rows/entry-list.tsx";
import { RowButtons } from "../rows/row-buttons.tsx";
import { useRowFile, writtenIn } from "../rows/row-file.ts";
import { RowPage } from "../rows/row-page.tsx";
import { isProduct, ownFirst, splitPack } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { FeatDialog } from "./feat-dialog.tsx";

function FeatItem({ feat }: { readonly feat: FeatDef }): ReactNode {
  const { catalog } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  const file = useRowFile(feat.id);
  const [pack] = splitPack(feat.id);
  const written = (file ? (file.json.unlocks ?? []) : feat.unlocks) as string[];
  const unlocks = written.map((id) => idInPack(pack, id));
  const mayUnlock = ({ id, game }: Pick<FeatDef, "id" | "game">): boolean =>
    game === feat.game && !unlocks.includes(id);
  const editing: Editing | undefined = file && {
    add: "Add an unlock",
    items: [
      ...[...catalog.rows.values()].filter((row) => isProduct(row) && mayUnlock(row)).map(itemOf),
      ...catalog.modes
        .filter((mode) => !mode.event && mayUnlock(mode))
        .map(({ id, name }) => ({ value: id, words: `The mode ${name}` })),
    ],
    onAdd: (id) => file.change({ unlocks: [...written, writtenIn(pack, id)] }),
    onRemove: (at) => file.change({ unlocks: written.toSpliced(at, 1) }),
  };
  return (
    <li aria-label={feat.name} className="flex flex-wrap items-start gap-x-4 px-4 py-2">
      <p className="wrap-anywhere min-w-40 flex-1 py-1.5 wide:w-72 wide:flex-none">
        <b>{feat.name}</b> <span className="text-muted">{feat.text}</span>
      </p>
      <div className="order-last min-w-0 basis-full wide:order-none wide:flex-1 wide:basis-0">
        <EntryList title="Unlocks" entries={unlocks.map((id) => entryOf(catalog, id))} editing={editing} />
      </div>
      <div className="flex gap-2 py-0.5">
        <RowButtons row={feat} onEdit={file && (() => setOpen(true))} />
      </div>
      {isOpen && <FeatDialog feat={feat} onClose={() => setOpen(false)} />}
    </li>
  );
}

export function FeatsPage(): ReactNode {
  const [game, picker] = useGameChoice();
  const feats = useWorkspace().catalog.feats.filter((feat) => feat.game === game.id);
  return (
    <RowPage title="Feats" create="New feat" picker={picker} dialog={(onClose) => <FeatDialog onClose={onClose} />}>
      {feats.length === 0 ? (
        <Empty title={`${game.name} has no feats yet`} icon={<Award />}>
          A feat unlocks products and modes. Start a new one, or add a pack that has some.
        </Empty>
      ) : (
        <Section
          title="What each feat unlocks"
          about={`Locks apply in the profiles that have ${game.id}.feats.locking on.`}
          flush
        >
          <ul className="divide-y">
            {ownFirst(feats).map((feat) => (
              <FeatItem key={feat.id} feat={feat} />
            ))}
          </ul>
        </Section>
      )}
    </RowPage>
  );
}
