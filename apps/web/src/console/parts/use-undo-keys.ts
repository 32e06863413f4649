import { useEffect } from "react";

/** Makes Ctrl Z and Ctrl Shift Z undo and redo, on a page that has an element marked with `data-undoes`. */
export function useUndoKeys(history: { undo(): void; redo(): void }): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      // Leave undo to a text field that has the focus.
      const typing = (event.target as Element).closest(
        "input:not([type=checkbox]), textarea, [role=textbox], [role=dialog]",
      );
      if (typing || !document.querySelector("[data-undoes]")) return;
      (event.shiftKey ? history.redo : history.undo)();
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [history]);
}
