import type { JsonObject } from "@boxman/engine";
import { DEFAULT_PROFILE, fieldPath, filesIn, scenariosOf } from "@boxman/server/editing";
import { useRouter } from "next/navigation";
import { lazy, type ReactNode, Suspense, useMemo, useRef, useState } from "react";
import { api } from "#api/client.ts";
import { Scroller } from "#ui/scroller.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Loading } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { Face } from "../catalog/face.tsx";
import { RowName } from "../parts/row-name.tsx";
import { useLatest } from "../parts/use-latest.ts";
import { isProduct, type Row } from "../workspace/values.ts";
import { type GameInfo, useWorkspace } from "../workspace/workspace.ts";
import { ArtUpload } from "./art-upload.tsx";
import { Checklist, type FileProblem } from "./checklist.tsx";
import type { EditorHandle } from "./code-editor.tsx";
import { RuleForm, ruleIn } from "./rule-form.tsx";
import { TestPane } from "./test-pane.tsx";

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
  const asForm = rule && view === "form";
  const onChange = editable
    ? (changed: string): void => set({ [fieldPath.file(pack, file)]: changed }, { undoable: Boolean(asForm) })
    : undefined;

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
      ? editor.current?.reveal(problem.line)
      : router.push(href("editor", { file: `${pack}/${problem.file}` }));

  return (
    <div className="flex min-w-0 flex-1 flex-col max-wide:overflow-y-auto wide:flex-row">
      <div className="flex min-w-0 shrink-0 flex-col wide:flex-1">
        {rule && (
          <div className="flex border-b px-4 py-1.5">
            <Segmented
              label="View"
              value={view}
              onChange={setView}
              options={[
                { value: "form", label: "Form" },
                { value: "json", label: "JSON" },
              ]}
            />
          </div>
        )}
        {asForm ? (
          <Scroller className="wide:flex-1">
            <RuleForm game={game} rule={rule} onChange={onChange} />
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
        {lastRow.current && (
          <section aria-label="Face" className="grid justify-items-center gap-2 bg-surface">
            <Face row={lastRow.current} fields={fields} profile={DEFAULT_PROFILE} />
            {row && <RowName id={row.id} />}
            {editable && <ArtUpload pack={pack} file={file} row={lastRow.current} />}
          </section>
        )}
        {editable ? (
          <Checklist
            game={game}
            file={file}
            report={report}
            onReveal={reveal}
            onKeep={({ scenario }) => keep(scenario as JsonObject)}
          />
        ) : (
          <p className="text-muted">
            This belongs to the {pack} pack, so its code cannot be changed here. Tune its knobs, or clone it to edit a
            copy.
          </p>
        )}
      </Scroller>
    </div>
  );
}
