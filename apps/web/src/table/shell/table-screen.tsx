import { type GameEvent, sameJson } from "@boxman/engine";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "#ui/button.tsx";
import { Store, useStore } from "#ui/store.ts";
import { toast } from "#ui/toast.tsx";
import { ChoiceDialog } from "../build/choice-dialog.tsx";
import type { Change } from "../play/game-screen.ts";
import { beatsOf, newsOf } from "../play/narration.ts";
import { Playback } from "../play/playback.ts";
import { mayAnimate } from "../play/preferences.ts";
import { playSound } from "../play/sound.ts";
import { TableContext, type TableSession } from "../play/table-context.ts";
import { useKeptFocus } from "../play/use-kept-focus.ts";
import { useSinglePresses } from "../play/use-single-presses.ts";
import type { FeedFrame } from "../room/connection.ts";
import type { TableAssets } from "../room/table-assets.ts";

/** Each product that fires sounds this many semitones above the last. */
const RISE = 2;
const HIGHEST = 14;

export interface Feed {
  readonly latest: Pick<Store<FeedFrame | null>, "get" | "subscribe">;
  readonly token?: string | undefined;
  readonly send: TableSession["send"];
  history(): Promise<readonly GameEvent[]>;
}

interface Announcement {
  /** Announcements have their own counter, because a replay can show the same `seq` twice. */
  readonly count: number;
  readonly text: string;
}

/** The log keeps several announcements, because a screen reader stops reading one that is removed from the page. */
const KEPT_IN_LOG = 3;

function startPlayback(
  first: FeedFrame,
  { screen, cards, nameOf }: TableAssets,
  announced: Store<readonly Announcement[]>,
): Playback<FeedFrame> {
  const changeOf = (before: FeedFrame, { view, events, player }: FeedFrame): Change<unknown> => ({
    before: before.view,
    view,
    events,
    player,
    nameOf,
  });
  return new Playback(first, {
    beats(before, next) {
      if (next.events.length === 0) return [];
      const change = changeOf(before, next);
      const answered = !sameJson(before.choice, next.choice);
      if (mayAnimate() && !document.hidden)
        return beatsOf(screen, change, cards).map((beat) => ({ ...beat, answered }));
      return screen
        .beats(change)
        .slice(-1)
        .map((beat) => ({ ...beat, ms: 0 }));
    },
    began: ({ sound, fired }) => sound && playSound(sound, Math.min(HIGHEST, RISE * (fired?.order ?? 0))),
    shown(before, next) {
      if (next.events.length === 0) return;
      const news = newsOf(screen, changeOf(before, next), cards).map((each) => ({
        ...each,
        shown: each.shown && !(each.animated && mayAnimate()),
      }));
      for (const { text, shown, sound } of news) {
        if (shown) toast(text);
        if (sound) playSound(sound);
      }
      const lines = [
        ...screen.announce(changeOf(before, next)),
        ...news.filter(({ shown }) => !shown).map(({ text }) => text),
      ];
      if (lines.length === 0) return;
      const count = (announced.get().at(-1)?.count ?? 0) + 1;
      announced.set([...announced.get(), { count, text: lines.join(" ") }].slice(-KEPT_IN_LOG));
    },
  });
}

function Skip({ onSkip }: { readonly onSkip: () => void }): ReactNode {
  useEffect(() => {
    // The key that skips must not also press whatever has the focus.
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
      if ((event.target as Element).closest("[role=dialog]")) return;
      event.preventDefault();
      event.stopPropagation();
      onSkip();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [onSkip]);
  return (
    <Button
      size="sm"
      className="absolute top-1 right-2 z-30 before:fixed before:inset-0 active:translate-none!"
      onClick={onSkip}
    >
      Skip
    </Button>
  );
}

interface TableScreenProps {
  readonly first: FeedFrame;
  readonly feed: Feed;
  readonly assets: TableAssets;
  /** The children are the bars above and below the table. */
  readonly children: ReactNode;
}

/** Shows a feed of frames on a game's screen. A live table and a replay differ only in their feed and their bars. */
export function TableScreen({ first, feed, assets, children }: TableScreenProps): ReactNode {
  const [announced] = useState(() => new Store<readonly Announcement[]>([]));
  const [playback] = useState(() => startPlayback(first, assets, announced));
  useEffect(() => {
    const follow = (): void => playback.push(feed.latest.get() as FeedFrame);
    if (feed.latest.get() !== playback.showing.get().frame) follow();
    const stop = feed.latest.subscribe(follow);
    return () => {
      stop();
      playback.stop();
    };
  }, [feed, playback]);
  useSinglePresses();
  useKeptFocus();
  const { frame, beat } = useStore(playback.showing);
  const announcements = useStore(announced);
  const { screen, cards, nameOf } = assets;
  const session: TableSession = {
    ...frame,
    beat,
    cards,
    products: assets.reader.content.products,
    environmentRules: assets.reader.content.rules,
    mode: assets.reader.content.mode,
    cardOf: (id) => cards.get(id),
    nameOf,
    token: feed.token,
    send: feed.send,
    history: feed.history,
  };
  return (
    <TableContext value={session}>
      <div
        className="relative flex h-dvh min-h-[39rem] flex-col overflow-x-clip [--side:17rem] low:min-h-[20rem]"
        data-seq={frame.seq}
      >
        {children}
        <main tabIndex={-1} className="relative min-h-0 flex-1 select-none outline-none">
          <screen.Table />
          {beat && <Skip onSkip={playback.skip} />}
        </main>
      </div>
      {frame.choice && !beat?.answered && !screen.showsChoice?.(frame.view) && (
        <ChoiceDialog key={frame.choice.prompt} choice={frame.choice} screen={screen} />
      )}
      <div role="log" aria-live="polite" aria-label="Announcements" className="sr-only">
        {announcements.map(({ count, text }) => (
          <p key={count}>{text}</p>
        ))}
      </div>
    </TableContext>
  );
}
