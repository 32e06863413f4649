import { api } from "#api/client.ts";
import type { DevPackState } from "#table/development/dev-pack-context.ts";
import { Store } from "#ui/store.ts";
import { toast } from "#ui/toast.tsx";

type Files = Readonly<Record<string, string>>;
type FileChanges = Readonly<Record<string, string | null>>;
type Step = readonly { file: string; from: string | null; to: string | null }[];

interface FolderState {
  readonly game?: string;
  readonly files: Files;
  /** These are the problems of the last save, or null while it is being checked. */
  readonly problems: DevPackState["problems"];
  readonly error?: Error | undefined;
  readonly saving: number;
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

const reversed = (step: Step): Step => step.map(({ file, from, to }) => ({ file, from: to, to: from }));

/** Holds the files of the folder under `boxman dev`. A change is shown at once, saved in its turn, and can be undone. */
export class PackFolder {
  readonly state = new Store<FolderState>({ files: {}, problems: null, saving: 0, done: [], undone: [] });
  private turn: Promise<unknown> = Promise.resolve();

  /** Follows the folder as other programs change it, until the returned function is called. */
  watch(): () => void {
    return api.registry.devPack.watch.subscribe(undefined, {
      onData: ({ problems }) => {
        this.show({ problems: problems as FolderState["problems"] });
        this.read();
      },
      onError: (error) => this.show({ error }),
    }).unsubscribe;
  }

  readonly change = (changes: FileChanges): void => {
    const { files, done } = this.state.get();
    const step = Object.entries(changes)
      .map(([file, to]) => ({ file, from: files[file] ?? null, to }))
      .filter(({ from, to }) => from !== to);
    if (step.length > 0) this.save(step, { done: [...done, step], undone: [] });
  };

  readonly undo = (): void => {
    const { done, undone } = this.state.get();
    const step = done.at(-1);
    if (step) this.save(reversed(step), { done: done.slice(0, -1), undone: [...undone, step] });
  };

  readonly redo = (): void => {
    const { done, undone } = this.state.get();
    const step = undone.at(-1);
    if (step) this.save(step, { done: [...done, step], undone: undone.slice(0, -1) });
  };

  private save(step: Step, history: Pick<FolderState, "done" | "undone">): void {
    const { files, saving, problems } = this.state.get();
    const changed = { ...files, ...Object.fromEntries(step.map(({ file, to }) => [file, to])) };
    const kept = Object.entries(changed).filter((entry): entry is [string, string] => entry[1] !== null);
    this.show({ ...history, files: Object.fromEntries(kept), problems: null, saving: saving + 1 });
    this.turn = this.turn
      .then(() => api.registry.devPack.save.mutate([...step]))
      .catch((error: Error) => {
        toast(`That edit was not saved. ${error.message}`, "bad");
        this.show({ done: [], undone: [], problems });
        this.read();
      })
      .then(() => this.show({ saving: this.state.get().saving - 1 }));
  }

  private read(): void {
    this.turn = this.turn
      .then(() => api.registry.devPack.files.query())
      .then(
        // A change that has been made meanwhile is newer than this answer.
        (folder) => this.state.get().saving === 0 && this.show({ ...folder, error: undefined }),
        (error: Error) => this.show({ error }),
      );
  }

  private show(changes: Partial<FolderState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
