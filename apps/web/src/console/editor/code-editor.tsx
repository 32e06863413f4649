import { useSuspenseQuery } from "@tanstack/react-query";
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { useDark } from "../shell/theme.ts";
import { monaco, setImportable } from "./monaco.ts";

export interface Mark {
  readonly code: string;
  readonly message: string;
  readonly line: number;
  readonly column?: number;
}

export interface EditorHandle {
  reveal(line: number): void;
}

interface CodeEditorProps {
  readonly file: string;
  readonly text: string;
  /** The pack's shared files that this file may import, as pairs of a path and its text. */
  readonly importable: readonly (readonly [string, string])[];
  readonly marks: readonly Mark[];
  /** If this is left out, the file is read-only. */
  onChange?(text: string): void;
  readonly ref?: Ref<EditorHandle>;
}

export function CodeEditor({ file, text, importable, marks, onChange, ref }: CodeEditorProps): ReactNode {
  const types = useSuspenseQuery(
    useTRPC().console.editor.types.queryOptions(undefined, { staleTime: Number.POSITIVE_INFINITY }),
  ).data;
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor>();
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };
  const dark = useDark();
  const libraries = JSON.stringify(importable);

  useEffect(() => monaco.editor.setTheme(dark ? "dark" : "light"), [dark]);
  useEffect(() => setImportable(types, JSON.parse(libraries)), [types, libraries]);

  useEffect(() => {
    const element = container.current as HTMLElement;
    const uri = monaco.Uri.parse(`file:///${file}`);
    // Reuse the file's model, so that its undo history survives while other files are open.
    const model =
      monaco.editor.getModel(uri) ??
      monaco.editor.createModel(latest.current.text, /\.(md|jsonl?)$/.test(file) ? "plaintext" : "typescript", uri);
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    const created = monaco.editor.create(element, {
      model,
      ariaLabel: "Source",
      readOnly: !latest.current.onChange,
      automaticLayout: true,
      fixedOverflowWidgets: true,
      fontFamily: getComputedStyle(element).fontFamily,
      fontSize: 13,
      lineHeight: 21,
      lineNumbersMinChars: 3,
      minimap: { enabled: false },
      bracketPairColorization: { enabled: false },
      padding: { top: 12 },
      renderFinalNewline: "on",
      renderLineHighlight: "none",
      scrollBeyondLastLine: false,
      scrollbar: { alwaysConsumeMouseWheel: false },
      // Fading unused names takes their contrast below what can be read.
      showUnused: false,
      stickyScroll: { enabled: false },
      tabSize: 2,
      wordWrap: "on",
      wrappingIndent: "indent",
    });
    created.onDidChangeModelContent(() => {
      if (model.getValue() !== latest.current.text) latest.current.onChange?.(model.getValue());
    });
    setEditor(created);
    return () => created.dispose();
  }, [file]);

  // Take in text that changed elsewhere, such as a colleague's edit. This clears the undo history, so undo cannot erase
  // it.
  useEffect(() => {
    if (!editor || editor.getValue() === text) return;
    const view = editor.saveViewState();
    editor.setValue(text);
    editor.restoreViewState(view);
  }, [editor, text]);

  useEffect(() => {
    const model = editor?.getModel();
    if (!model) return;
    const markers = marks.map(({ code, message, line, column }) => {
      const at = Math.min(line, model.getLineCount());
      const startColumn = column ?? (model.getLineFirstNonWhitespaceColumn(at) || 1);
      const range = { startLineNumber: at, endLineNumber: at, startColumn, endColumn: model.getLineMaxColumn(at) };
      return { ...range, code, message, severity: monaco.MarkerSeverity.Error };
    });
    monaco.editor.setModelMarkers(model, "validator", markers);
  }, [editor, marks]);

  useImperativeHandle(ref, () => ({
    reveal(line) {
      editor?.revealLineInCenter(line);
      editor?.setPosition({ lineNumber: line, column: 1 });
      editor?.focus();
    },
  }));

  return <div ref={container} className="size-full font-mono" />;
}
