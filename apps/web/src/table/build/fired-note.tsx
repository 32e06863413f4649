import type { ReactNode } from "react";
import type { Fired } from "../play/game-screen.ts";

interface FiredNoteProps {
  readonly fired: Fired | undefined;
  /** This names what acted, if that is not the card on which the note appears. */
  readonly by?: string | undefined;
}

/** Shows what a card has just done, under its positioned parent. It slides along to stay on the screen. */
export function FiredNote({ fired, by }: FiredNoteProps): ReactNode {
  if (!fired || !(fired.note || by)) return null;
  const keepInView = (note: HTMLElement | null): void => {
    const host = note?.parentElement?.getBoundingClientRect();
    if (!note || !host) return;
    const [middle, half] = [host.x + host.width / 2, note.offsetWidth / 2 + 4];
    note.style.marginLeft = `${Math.max(half, Math.min(innerWidth - half, middle)) - middle}px`;
  };
  return (
    <span
      key={fired.order}
      ref={keepInView}
      data-fired
      className="pop sign absolute top-full left-1/2 z-30 grid w-max max-w-[80vw] -translate-x-1/2 -translate-y-1 -rotate-3 rounded-lg bg-ruby px-2.5 py-0.5 text-center text-lg text-white shadow-lg wide:text-2xl"
    >
      {by && <span className="text-sm leading-tight">{by}</span>}
      {fired.note}
    </span>
  );
}
