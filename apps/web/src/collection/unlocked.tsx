import { useRouter } from "next/navigation";
import type { CSSProperties, ReactNode } from "react";
import { api } from "#api/client.ts";
import { CardFace } from "#cards/card-face.tsx";
import { ModeFace } from "#cards/mode-face.tsx";
import { useTable } from "#table/play/table-context.ts";
import { openTable, type TableChoice } from "#table/room/open-table.ts";
import { useLoaded } from "#table/room/use-loaded.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import { FeatProgress } from "./feat-progress.tsx";

/** Tells a player, at the end of a run, what it has unlocked and what they are nearest to. */
export function Unlocked(): ReactNode {
  const { room, player, over } = useTable();
  const { id, game, rules, visibility } = room;
  const { value: earned, error } = useLoaded(`${id} ${player} ${over}`, async () =>
    player === null ? null : api.collection.earned.query({ id }),
  );
  const router = useRouter();
  const task = useTask();
  if (!earned) return <Problem>{error && `What you unlocked could not be loaded. ${error.message}`}</Problem>;
  const { cards, modes, stake, next } = earned;
  const feats = earned.feats.filter(({ unlocks }) => unlocks.length > 0);
  const hasNews = cards.length + modes.length > 0 || stake !== null;
  if (!hasNews && next.length === 0) return null;
  const play = (mode: TableChoice["mode"]) =>
    task.handler(async () => router.push(await openTable({ game, mode, rules, visibility })));
  return (
    <section
      aria-label="Unlocks"
      className="grid grid-cols-1 gap-3 rounded-panel border border-brass-deep bg-canvas p-3"
    >
      <div className="flex items-center justify-between gap-3">
        <h3 className={hasNews ? "sign text-2xl text-brass" : "caption"}>{hasNews ? "Unlocked" : "Next to unlock"}</h3>
        <LinkButton size="sm" href={`/collection?game=${game}`}>
          Collection
        </LinkButton>
      </div>
      {feats.length > 0 && (
        <ul className="wrap-anywhere flex flex-wrap gap-x-5 gap-y-1 text-[13px]">
          {feats.map(({ id, name, text }) => (
            <li key={id}>
              <b className="text-brass">{name}.</b> {text}
            </li>
          ))}
        </ul>
      )}
      <div className="grid grid-cols-1 gap-2 empty:hidden wide:grid-cols-2">
        {[...(stake ? [stake.mode] : []), ...modes].map((mode) => (
          <ModeFace
            key={mode.id}
            mode={{ ...mode, start: [] }}
            note={mode === stake?.mode && <span className="text-brass text-xs">Now open to {stake.core}</span>}
          >
            {over && (
              <Button size="sm" aria-disabled={task.busy} onClick={play(mode.id)}>
                Play <span className="sr-only">{mode.name}</span>
              </Button>
            )}
          </ModeFace>
        ))}
      </div>
      <Problem>{task.error}</Problem>
      {cards.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <ul tabIndex={0} aria-label="Unlocked cards" className="flex gap-3 overflow-x-auto p-1 pb-2">
          {cards.map((card, order) => (
            <li key={card.id} className="deal grid" style={{ "--order": order } as CSSProperties}>
              <CardFace card={card} className="w-34" />
            </li>
          ))}
        </ul>
      )}
      {next.length > 0 && (
        <div className="grid grid-cols-1 items-start gap-x-6 gap-y-2 sm:grid-cols-2">
          {hasNews && <h4 className="caption col-span-full">Next to unlock</h4>}
          {next.map((feat) => (
            <FeatProgress key={feat.id} feat={feat} />
          ))}
        </div>
      )}
    </section>
  );
}
