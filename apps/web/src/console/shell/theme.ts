import { useSyncExternalStore } from "react";
import { THEME_KEY } from "./theme-script.ts";

const DARK = "(prefers-color-scheme: dark)";

function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : matchMedia(DARK).matches;
}

function subscribe(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  const system = matchMedia(DARK);
  system.addEventListener("change", listener);
  return () => {
    observer.disconnect();
    system.removeEventListener("change", listener);
  };
}

export function useDark(): boolean {
  return useSyncExternalStore(subscribe, isDark, () => false);
}

/** Switches between light and dark. If the new theme is the system's, the console follows the system again. */
export function switchTheme(): void {
  const dark = !isDark();
  const theme = dark ? "dark" : "light";
  const following = dark === matchMedia(DARK).matches;
  if (following) delete document.documentElement.dataset.theme;
  else document.documentElement.dataset.theme = theme;
  try {
    if (following) localStorage.removeItem(THEME_KEY);
    else localStorage.setItem(THEME_KEY, theme);
  } catch {
    // A browser may forbid storage. The choice then lasts as long as the page does.
  }
}
