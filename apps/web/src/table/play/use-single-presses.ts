import { useEffect } from "react";

/** A second press counts as part of a double click, or a double tap, for this long after the first. */
const DOUBLE_MS = { click: 500, tap: 350 };
/** The two taps of a double tap are at most this many pixels apart. */
const TAP_DISTANCE = 32;

function closest({ target }: Event, selector: string): Element | null {
  return (target as Element).closest(selector);
}

/** Says whether a press is the second half of a double click or a double tap. `count` is its click's `detail`. */
function isDouble(first: PointerEvent, second: PointerEvent, count: number): boolean {
  const elapsed = second.timeStamp - first.timeStamp;
  if (second.pointerType === "mouse") return count > 1 && elapsed < DOUBLE_MS.click;
  return elapsed < DOUBLE_MS.tap && Math.hypot(second.x - first.x, second.y - first.y) < TAP_DISTANCE;
}

/**
 * Makes one gesture do one thing anywhere at a table, where an action often puts a different control under the
 * pointer. It drops the second half of a double click or tap, the click that ends a hold which has opened a dialog,
 * and the repeats of a held Enter key. Controls marked `data-repeatable` can still be pressed as quickly as one likes.
 */
export function useSinglePresses(): void {
  useEffect(() => {
    let pressed: { down: PointerEvent; dialog: Element | null; repeatable: boolean } | undefined;
    let accepted: typeof pressed;
    const onPointerDown = (down: PointerEvent): void => {
      pressed = { down, dialog: closest(down, "[role=dialog]"), repeatable: !!closest(down, "[data-repeatable]") };
    };
    const onClick = (click: MouseEvent): void => {
      const press = pressed;
      pressed = undefined;
      // A click from the keyboard or a screen reader has no press behind it.
      if (!press || click.detail === 0) return;
      const meant = press.repeatable && accepted?.repeatable;
      const doubled = accepted && !meant && isDouble(accepted.down, press.down, click.detail);
      if (doubled || press.dialog !== closest(click, "[role=dialog]")) {
        click.preventDefault();
        click.stopPropagation();
      } else {
        accepted = press;
      }
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", onPointerDown, options);
    addEventListener("click", onClick, options);
    addEventListener("keydown", onKeyDown, options);
    return () => listening.abort();
  }, []);
}
