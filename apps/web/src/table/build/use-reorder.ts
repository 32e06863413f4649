import { type ComponentProps, type CSSProperties, useRef, useState } from "react";

/** A press that moves further than this many pixels is a drag, not a click. */
const DRAG_THRESHOLD = 6;

interface Drag {
  readonly from: number;
  readonly to: number;
  readonly offset: number;
  /** This is the distance from one slot to the next, in pixels. */
  readonly pitch: number;
}

export interface Reorder {
  /** Returns the props for the button of the item at an index. The button must be inside an `<li>` of the row. */
  handle(index: number): ComponentProps<"button">;
  /** Returns the style for the `<li>` at an index. */
  style(index: number): CSSProperties | undefined;
}

/** Reorders a row by dragging, or with Shift and an arrow key. */
export function useReorder(count: number, move: (from: number, to: number) => Promise<unknown>): Reorder {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<{ x: number; pitch: number } | null>(null);
  const dragged = useRef(false);
  return {
    handle: (from) => ({
      "aria-keyshortcuts": "Shift+ArrowLeft Shift+ArrowRight",
      style: { touchAction: "pan-y" },
      onPointerDown({ currentTarget, clientX, pointerId }) {
        const [first, second] = Array.from(
          currentTarget.closest("ul")?.children ?? [],
          (item) => item.getBoundingClientRect().x,
        );
        dragged.current = false;
        if (first === undefined || second === undefined) return;
        press.current = { x: clientX, pitch: second - first };
        currentTarget.setPointerCapture(pointerId);
      },
      onPointerMove({ clientX }) {
        if (!press.current) return;
        const { x, pitch } = press.current;
        const offset = clientX - x;
        dragged.current ||= Math.abs(offset) > DRAG_THRESHOLD;
        const to = Math.max(0, Math.min(count - 1, from + Math.round(offset / pitch)));
        if (dragged.current) setDrag({ from, to, offset, pitch });
      },
      async onLostPointerCapture() {
        press.current = null;
        if (drag && drag.to !== from) await move(from, drag.to);
        setDrag(null);
      },
      onClick(event) {
        if (dragged.current) event.preventDefault();
        dragged.current = false;
      },
      async onKeyDown({ key, shiftKey, currentTarget }) {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (!shiftKey || !step) return;
        await move(from, from + step);
        currentTarget.focus();
      },
    }),
    style(index) {
      if (!drag) return undefined;
      const { from, to, offset, pitch } = drag;
      if (index === from) return { translate: `${offset}px`, rotate: "3deg", zIndex: 20 };
      const shift = index > from && index <= to ? -pitch : index < from && index >= to ? pitch : 0;
      return { translate: `${shift}px`, transition: "translate 120ms" };
    },
  };
}
