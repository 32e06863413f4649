import { type DataProduct, vocabularyOf } from "@boxman/sdk/data";
import { DEFAULT_PROFILE, fieldPath, filesIn } from "@boxman/server/editing";
import { useRouter } from "next/navigation";
import { lazy, type ReactNode, type Ref, Suspense, useImperativeHandle, useMemo, useRef, useState } from "react";
import { Builder } from "#builder/builder.tsx";
import { ShowAsTypeScript } from "#builder/typescript-dialog.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Loading } from "#ui/states.tsx";
import { Edges } from "../catalog/product-figures.tsx";
import { useSetFiles } from "../rows/row-file.ts";
import { isProduct, type Row } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import type { EditorHandle } from "./code-editor.tsx";
import { RuleForm, ruleIn } from "./rule-form.tsx";
import { TunedNote } from "./tuned-note.tsx";
import type { FileReport, OpenFile } from "./use-file-report.ts";

const CodeEditor = lazy(async () => ({ default: (await import("./code-editor.tsx")).CodeEditor }));

interface FileViewsProps extends OpenFile {
  readonly ref: Ref<EditorHandle>;
  /** What the file says, if it is a data product that the builder can show. */
  readonly data: DataProduct | undefined;
  /** The file's row as it was last saved, and as it is being edited. */
  readonly row: Row | undefined;
  readonly shown: Row | undefined;
  readonly report: FileReport;
}

/** Edits a file in the builder or a rule's form if it fits one, and otherwise as text. */
export function FileViews({
  ref,
  game,
  pack,
  file,
  text,
  editable,
  data,
  row,
  shown,
  report,
}: FileViewsProps): ReactNode {
  const { fields, href } = useWorkspace();
  const [router, setFiles] = [useRouter(), useSetFiles(pack)];
  const editor = useRef<EditorHandle>(null);
  const [view, setView] = useState<"form" | "json">("form");
  const vocabulary = vocabularyOf(game.id);
  const rule = /^rules\/.*\.json$/.test(file) ? ruleIn(text) : undefined;
  // A file that cannot be shown as a form stays as text, even once it is fixed, so that the editor is not taken away.
  if (!rule && !data && view === "form") setView("json");
  const asForm = Boolean(rule ?? data) && view === "form";
  useImperativeHandle(ref, () => ({ reveal: (line) => (asForm ? setView("json") : editor.current?.reveal(line)) }));
  // Leave out type errors, because Monaco underlines those itself, and more exactly.
  const marks = useMemo(
    () => report.data?.problems.filter((each) => each.file === file && each.code !== "TYPE_ERROR") ?? [],
    [report.data, file],
  );
  const onChange = editable ? (changed: string): void => setFiles({ [file]: changed }, asForm) : undefined;
  const convert = (path: string, code: string): void => {
    if (fields[fieldPath.file(pack, path)] != null) throw new Error(`${path} exists already.`);
    setFiles({ [file]: null, [path]: code });
    router.replace(href("editor", { file: `${pack}/${path}` }));
  };
  return (
    <>
      {(rule ?? data) && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-b px-4 py-1.5">
          <Segmented
            label="View"
            value={view}
            onChange={setView}
            options={[
              { value: "form", label: data ? "Builder" : "Form" },
              { value: "json", label: "JSON" },
            ]}
          />
          {data && (
            <ShowAsTypeScript
              vocabulary={vocabulary}
              product={data}
              file={file}
              onConvert={editable ? convert : undefined}
            />
          )}
        </div>
      )}
      {asForm ? (
        <Scroller className="wide:flex-1">
          {rule && <RuleForm game={game} rule={rule} onChange={onChange} />}
          {data && (
            <div className="grid grid-cols-1 gap-4 p-4">
              {shown && isProduct(shown) && <TunedNote product={shown} />}
              <Builder vocabulary={vocabulary} product={data} onChange={onChange} />
              {row && isProduct(row) && <Edges product={row} profile={DEFAULT_PROFILE} />}
            </div>
          )}
        </Scroller>
      ) : (
        <div className="h-96 min-h-0 wide:h-auto wide:flex-1">
          <Suspense fallback={<Loading label="Loading the editor…" />}>
            <CodeEditor
              ref={editor}
              file={`${pack}/${file}`}
              text={text}
              marks={marks}
              onChange={onChange}
              importable={Object.entries(filesIn(fields, pack)).flatMap(([path, code]) =>
                path.startsWith("lib/") && path !== file ? [[`${pack}/${path}`, code] as const] : [],
              )}
            />
          </Suspense>
        </div>
      )}
    </>
  );
}
