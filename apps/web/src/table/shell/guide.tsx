import type { ReactNode } from "react";
import { Dialog } from "#ui/dialog.tsx";
import { GameIcon } from "#ui/game-icon.tsx";
import { Scroller } from "#ui/scroller.tsx";
import type { Lesson } from "../play/game-screen.ts";

interface GuideProps {
  readonly lessons: readonly Lesson[];
  readonly onClose: () => void;
}

export function Guide({ lessons, onClose }: GuideProps): ReactNode {
  return (
    <Dialog title="How to play" size="lg" onClose={onClose}>
      <Scroller className="grid gap-2 sm:grid-cols-2">
        {lessons.map(({ icon, title, text }) => (
          <section key={title} className="well grid grid-cols-[auto_1fr] content-start gap-x-3 p-3">
            <GameIcon name={icon} className="row-span-2 text-4xl text-brass" />
            <h3 className="font-display text-lg">{title}</h3>
            <p className="text-muted text-sm">{text}</p>
          </section>
        ))}
      </Scroller>
    </Dialog>
  );
}
