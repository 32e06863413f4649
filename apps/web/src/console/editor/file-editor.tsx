import type { JsonObject } from "@boxman/engine";
import { dataProductIn, faceOf, isDataFile, vocabularyOf } from "@boxman/sdk/data";
import { DEFAULT_PROFILE, fieldPath, filesIn, scenariosOf } from "@boxman/server/editing";
import { useRouter } from "next/navigation";
import { lazy, type ReactNode, Suspense, useMemo, useRef, useState } from "react";
import { api } from "#api/client.ts";
import { Builder } from "#builder/builder.tsx";
import { ShowAsTypeScript } from "#builder/typescript-dialog.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Loading } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { Face } from "../catalog/face.tsx";
import { Edges } from "../catalog/product-figures.tsx";
import { RowName } from "../parts/row-name.tsx";
import { useLatest } from "../parts/use-latest.ts";
import { isProduct, type Row } from "../workspace/values.ts";
import { type GameInfo, useWorkspace } from "../workspace/workspace.ts";
import { ArtUpload } from "./art-upload.tsx";
import { Checklist, type FileProblem } from "./checklist.tsx";
import type { EditorHandle } from "./code-editor.tsx";
import { RuleForm, ruleIn } from "./rule-form.tsx";
import { TestPane } from "./test-pane.tsx";
import { TryOut } from "./try-out.tsx";
import { TunedNote } from "./tuned-note.tsx";

const CodeEditor = lazy(async () => ({ default: (await import("./code-editor.tsx")).CodeEditor }));

const PAUSE_MS = 300;

interface FileEditorProps {
  readonly game: GameInfo;
  readonly pack: string;
  readonly file: string;
  readonly text: string;
  /** The row that the file defines, as last saved. */
  readonly row: Row | undefined;
  readonly editable: boolean;
}

export function FileEditor({ game, pack, file, text, row, editable }: FileEditorProps): ReactNode {
  const { fields, set, draft, href } = useWorkspace();
  const router = useRouter();
  const editor = useRef<EditorHandle>(null);
  const [view, setView] = useState<"form" | "json">("form");
  const files = Object.entries(filesIn({ ...draft?.fields }, pack)).filter(([path]) => path !== file);
  const report = useLatest(
    [text, files],
    async () =>
      editable
        ? api.console.editor.check.mutate({ draft: draft?.id ?? null, game: game.id, file, text })
        : { row: null, problems: [], scenariosPassed: 0 },
    PAUSE_MS,
  );
  // Leave out type errors, because Monaco underlines those itself, and more exactly.
  const marks = useMemo(
    () => report.data?.problems.filter((each) => each.file === file && each.code !== "TYPE_ERROR") ?? [],
    [report.data, file],
  );
  const lastRow = useRef(row);
  lastRow.current = (report.data?.row as Row | null | undefined) ?? lastRow.current ?? row;
  // Remember the last row that compiled, so that the test pane stays open while the code is half typed.
  const lastSaved = useRef(row);
  lastSaved.current = row ?? lastSaved.current;
  const rule = /^rules\/.*\.json$/.test(file) ? ruleIn(text) : undefined;
  const vocabulary = vocabularyOf(game.id);
  const isData = isDataFile(file, text);
  const data = useMemo(() => (isData ? dataProductIn(vocabulary, text) : undefined), [isData, vocabulary, text]);
  // A file that cannot be shown as a form stays as text, even once it is fixed, so that the editor is not taken away.
  if (!rule && !data && view === "form") setView("json");
  const asForm = Boolean(rule ?? data) && view === "form";
  const setFiles = (changes: Readonly<Record<string, string | null>>, undoable = true): void =>
    set(Object.fromEntries(Object.entries(changes).map(([path, to]) => [fieldPath.file(pack, path), to])), {
      undoable,
    });
  const onChange = editable ? (changed: string): void => setFiles({ [file]: changed }, asForm) : undefined;
  const convert = (path: string, code: string): void => {
    if (fields[fieldPath.file(pack, path)] != null) throw new Error(`${path} exists already.`);
    setFiles({ [file]: null, [path]: code });
    router.replace(href("editor", { file: `${pack}/${path}` }));
  };
  // A data product's card follows each edit at once, without waiting for the check.
  const shown = lastRow.current && ({ ...lastRow.current, ...(data && faceOf(vocabulary, data)) } as Row);

  const keep = (scenario: JsonObject): void => {
    const kept = scenariosOf(file);
    const path = fieldPath.file(pack, kept);
    const lines = String(fields[path] ?? "")
      .split("\n")
      .filter(Boolean);
    // Remove the pack's name from ids, so that the scenario still passes when the pack is exported under another name.
    const line = JSON.stringify(scenario).replaceAll(`"${pack}/`, '"');
    set({ [path]: `${[...new Set([...lines, line])].join("\n")}\n` });
    toast(`Kept in ${kept}.`, "good");
  };
  const reveal = (problem: FileProblem): void =>
    problem.file === file
      ? asForm
        ? setView("json")
        : editor.current?.reveal(problem.line)
      : router.push(href("editor", { file: `${pack}/${problem.file}` }));

  return (
    <div className="flex min-w-0 flex-1 flex-col max-wide:overflow-y-auto wide:flex-row">
      <div className="flex min-w-0 shrink-0 flex-col wide:flex-1">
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
        {lastSaved.current && (isProduct(lastSaved.current) || file.endsWith(".ts")) && (
          <TestPane
            key={lastSaved.current.id}
            game={game}
            product={lastSaved.current}
            onKeep={editable ? keep : undefined}
          />
        )}
      </div>
      <Scroller
        role="complementary"
        aria-label="Face and checks"
        className="shrink-0 divide-y border-t wide:w-76 wide:border-t-0 wide:border-l [&>*]:p-4"
      >
        {shown && (
          <section aria-label="Face" className="grid justify-items-center gap-2 bg-surface">
            <Face row={shown} fields={fields} profile={DEFAULT_PROFILE} />
            {row && <RowName id={row.id} />}
            {editable && <ArtUpload files={filesIn(fields, pack)} file={file} row={shown} onChange={setFiles} />}
            {editable && row && isProduct(row) && <TryOut product={row} />}
          </section>
        )}
        {editable ? (
          <Checklist
            game={game}
            file={file}
            isData={isData}
            report={report}
            onReveal={reveal}
            onKeep={({ scenario }) => keep(scenario as JsonObject)}
          />
        ) : (
          <p className="text-muted">
            This belongs to the {pack} pack, so it cannot be changed here. Tune its knobs, or clone it to edit a copy.
          </p>
        )}
      </Scroller>
    </div>
  );
}
