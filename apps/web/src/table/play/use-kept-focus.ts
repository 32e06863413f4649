import { useEffect } from "react";

/**
 * Keeps the keyboard's place when the focused control is removed, as a Buy button is once it has been used. The focus
 * moves to the nearest enclosing element that has a `tabindex`, or else to `<main>`. It never moves to another button,
 * which a second Enter would press.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let path: HTMLElement[] = [];
    const onFocus = (event: FocusEvent): void => {
      path = event.composedPath().filter((node) => node instanceof HTMLElement);
    };
    const observer = new MutationObserver(() => {
      if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
      const enclosing = path.find((element) => element.isConnected && element.hasAttribute("tabindex"));
      (enclosing ?? document.querySelector("main"))?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { subtree: true, childList: true });
    addEventListener("focusin", onFocus);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", onFocus);
    };
  }, []);
}
