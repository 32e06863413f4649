import { useSearchParams } from "next/navigation";
import { useEffect, useRef, useState } from "react";

const PAUSE_MS = 300;

/** Changes the address without leaving the page. An empty value is left out. */
export function setParams(values: Readonly<Record<string, string>>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(null, "", url);
}

/** Keeps a piece of state in the URL, so that what is on the screen can be linked to. */
export function useParam(name: string, usual = ""): [string, (value: string) => void] {
  return [useSearchParams().get(name) ?? usual, (value) => setParams({ [name]: value === usual ? "" : value })];
}

/** Works like `useParam` for text that is being typed, and updates the URL after a pause. */
export function useTypedParam(name: string): [string, (value: string) => void] {
  const [stored] = useParam(name);
  const [text, setText] = useState(stored);
  const written = useRef(stored);
  useEffect(() => {
    if (stored !== written.current) setText(stored);
    written.current = stored;
  }, [stored]);
  useEffect(() => {
    if (text === written.current) return;
    const stop = (): void => {
      clearTimeout(timer);
      removeEventListener("focusout", write);
    };
    const write = (): void => {
      stop();
      written.current = text;
      setParams({ [name]: text });
    };
    const timer = setTimeout(write, PAUSE_MS);
    // Changing the address cancels a navigation under way, so it must be done before a link can be followed.
    addEventListener("focusout", write);
    return stop;
  }, [name, text]);
  return [text, setText];
}
