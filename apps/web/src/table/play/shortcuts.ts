import { useEffect, useEffectEvent } from "react";
import { preferences } from "./preferences.ts";

/** Binds single keys, named in lower case. They work anywhere at the table except in a text field or a dialog. */
export function useShortcuts(keys: Readonly<Record<string, (event: KeyboardEvent) => unknown>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!preferences.get().shortcuts || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if ((event.target as Element).closest("input:not([type=radio], [type=range]), textarea, select, [role=dialog]"))
      return;
    keys[event.key.toLowerCase()]?.(event);
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
