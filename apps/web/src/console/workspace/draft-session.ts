import {
  type Edit,
  type Fields,
  type FieldValue,
  fieldAt,
  fieldPath,
  MOST_EDITS_PER_CALL,
  profileIn,
} from "@boxman/server/editing";
import type { Outputs } from "#api/client.ts";
import { Store } from "#ui/store.ts";

type DraftPage = Outputs["console"]["drafts"]["get"];
type DraftHead = Outputs["console"]["drafts"]["create"];
export type DraftView = DraftHead & Pick<DraftPage, "fields" | "editors">;
export type Clash = Outputs["console"]["drafts"]["edit"]["clashes"][number];

export interface SessionState {
  /** This is null until a draft has been read, or the first edit has created one. */
  readonly draft: DraftView | null;
  /** Edits that the server has not confirmed. */
  readonly unsaved: Fields;
  readonly clashes: readonly Clash[];
  /** The reason that saving is failing, while the session keeps retrying. */
  readonly trouble: string | null;
  /** This is true while the unsaved edits cannot be saved, because the draft that they were made in has been discarded. */
  readonly stranded: boolean;
  /** This is true while a cell holds typed text that has not been entered. */
  readonly typing: boolean;
  readonly undoable: boolean;
  readonly redoable: boolean;
}

/** What a session needs of the server and the page. */
export interface SessionPort {
  create(): Promise<DraftHead>;
  read(draft: string, cursor: NonNullable<DraftPage["next"]>): Promise<DraftPage>;
  edit(draft: string, edits: Edit[]): Promise<{ clashes: Clash[] }>;
  /** Returns the fields of the release that the page shows under the draft. */
  baseFields(): Fields;
  /** Returns the code of a refusal, or undefined if the server did not answer. */
  refusalOf(error: unknown): string | undefined;
  refused(message: string): void;
}

interface EditOptions {
  /** Typed code is not undoable here, because Monaco has its own undo. Earlier steps on its file are forgotten too. */
  readonly undoable?: boolean;
  /** The draft that was open when the designer began these edits, in case it has been discarded since. */
  readonly madeIn?: string | undefined;
}

const PAUSE_MS = 350;
const RETRY_MS = 2000;
const UNDO_DEPTH = 200;

/** These refusals are not about the edits themselves, so the edits are sent again. */
const TEMPORARY = /^(UNAVAILABLE|UNAUTHENTICATED|INTERNAL_ERROR|TOO_MANY_REQUESTS)$/;

/** Holds one designer's edits to one draft. They are shown at once, saved after a pause, and can be undone. */
export class DraftSession {
  readonly state = new Store<SessionState>({
    draft: null,
    unsaved: {},
    clashes: [],
    trouble: null,
    stranded: false,
    typing: false,
    undoable: false,
    redoable: false,
  });
  private readonly port: SessionPort;
  private waiting = new Map<string, Edit>();
  /** Edits that were sent but not answered. They are sent again unchanged, because the server may have made them. */
  private sent: Edit[] = [];
  /** The draft that the unsaved edits were made in, if one was open. */
  private madeIn: string | undefined;
  private done: Edit[][] = [];
  private undone: Edit[][] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving: Promise<void> = Promise.resolve();
  private reading: Promise<void> = Promise.resolve();

  constructor(port: SessionPort) {
    this.port = port;
  }

  /** Reads what has changed in a draft since this session last read it. Reads take turns, so none can undo another. */
  refresh(id: string): Promise<void> {
    const read = this.reading.then(() => this.readChanges(id));
    this.reading = read.catch(() => {});
    return read;
  }

  /** Returns the value that a field shows now, or undefined if the draft does not change it. */
  valueAt(path: string): FieldValue | undefined {
    const { unsaved, draft } = this.state.get();
    if (path in unsaved) return unsaved[path];
    return draft?.state === "open" ? draft.fields[path] : undefined;
  }

  /** Shows some edits at once, and saves them after a pause. */
  edit(edits: readonly Edit[], { undoable = true, madeIn }: EditOptions = {}): void {
    // A clone must list all of its profile's values, including those that seem to be there already.
    const real = edits.some(({ clones }) => clones) ? [...edits] : edits.filter(({ from, to }) => from !== to);
    if (real.length === 0) return;
    this.madeIn ??= madeIn;
    if (undoable) {
      if (this.done.push(real) > UNDO_DEPTH) this.done.shift();
      this.undone.length = 0;
    } else {
      this.forget((step) => step.some(({ path }) => real.some((edit) => edit.path === path)));
    }
    this.queue(real);
  }

  readonly undo = (): void => this.reverse(this.done, this.undone);

  readonly redo = (): void => this.reverse(this.undone, this.done);

  resolve(clash: Clash, keep: "mine" | "theirs"): void {
    this.show({ clashes: this.state.get().clashes.filter(({ path }) => path !== clash.path) });
    if (keep === "mine") this.edit([{ path: clash.path, from: clash.theirs, to: clash.mine }, ...(clash.values ?? [])]);
  }

  setTyping(typing: boolean): void {
    if (typing !== this.state.get().typing) this.show({ typing });
  }

  /** Gives up the edits that have not been saved. */
  dropUnsaved(): void {
    this.sent = [];
    this.waiting.clear();
    this.forget(() => true);
    this.show({});
  }

  /** Saves at once and returns the draft's id, or null if none is open. Throws if something is still unsaved. */
  async saved(): Promise<string | null> {
    await this.save();
    const { draft, trouble, stranded } = this.state.get();
    if (stranded) throw new Error("Your latest edits are not saved, because the draft has been discarded.");
    if (trouble) throw new Error(`Your latest edits are not saved yet. ${trouble}`);
    return draft?.state === "open" ? draft.id : null;
  }

  private async readChanges(id: string): Promise<void> {
    const held = this.state.get().draft;
    if (held && held.id !== id) return;
    const [fields, editors] = [{ ...held?.fields }, { ...held?.editors }];
    let page = await this.port.read(id, { revision: (held?.revision ?? -1) + 1, path: "" });
    for (;;) {
      for (const path of page.reverted) delete fields[path];
      Object.assign(fields, page.fields);
      Object.assign(editors, page.editors);
      if (!page.next) break;
      page = await this.port.read(id, page.next);
    }
    // The session may have begun another draft meanwhile.
    if (this.state.get().draft !== held) return;
    // Undoing an edit to a closed draft would begin another draft, so forget the edits.
    if (page.state !== "open") this.forget(() => true);
    const { name, state, revision, base, behind } = page;
    const wasStranded = this.state.get().stranded;
    this.show({ draft: { id, name, state, revision, base, behind, fields, editors } });
    if (wasStranded) void this.save();
  }

  private forget(isSpent: (step: readonly Edit[]) => boolean): void {
    this.done = this.done.filter((step) => !isSpent(step));
    this.undone = this.undone.filter((step) => !isSpent(step));
  }

  private reverse(from: Edit[][], to: Edit[][]): void {
    const opposite = from.pop()?.map((edit) => ({ ...edit, from: edit.to, to: edit.from }));
    if (!opposite) return;
    to.push(opposite);
    this.queue(opposite);
  }

  private queue(edits: readonly Edit[]): void {
    const { draft } = this.state.get();
    if (draft?.state === "open") this.madeIn = draft.id;
    for (const edit of edits) this.waiting.set(edit.path, { ...(this.waiting.get(edit.path) ?? edit), to: edit.to });
    this.show({});
    for (const { path, to } of edits) {
      const field = fieldAt(path);
      if (to !== null || field?.kind !== "profile") continue;
      // Say what is being deleted, so that the server can tell if someone has changed the profile since.
      const shown = {
        ...this.port.baseFields(),
        ...(draft?.state === "open" && draft.fields),
        ...this.state.get().unsaved,
      };
      this.waiting.set(path, { ...(this.waiting.get(path) as Edit), seen: profileIn(shown, field.profile) });
    }
    this.saveLater(PAUSE_MS);
  }

  private saveLater(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  private save(): Promise<void> {
    this.saving = this.saving.then(async () => {
      while (this.sent.length + this.waiting.size > 0) if (!(await this.send())) return;
    });
    return this.saving;
  }

  /** Sends one batch of edits. Returns false if it failed and is to be retried later. */
  private async send(): Promise<boolean> {
    if (this.state.get().stranded) return false;
    if (this.sent.length === 0) {
      this.sent = [...this.waiting.values()].slice(0, MOST_EDITS_PER_CALL);
      for (const { path } of this.sent) this.waiting.delete(path);
    }
    try {
      const answer = await this.deliver(this.sent);
      if (!answer) return true;
      await this.refresh((this.state.get().draft as DraftView).id);
      this.sent = [];
      const clashes = answer.clashes.map((clash) => this.withWaitingValues(clash));
      const earlier = this.state.get().clashes.filter(({ path }) => !clashes.some((clash) => clash.path === path));
      this.show({ clashes: [...earlier, ...clashes], trouble: null });
      return true;
    } catch (error) {
      const { message } = error as Error;
      const refusal = this.port.refusalOf(error);
      if (refusal && !TEMPORARY.test(refusal)) {
        this.sent = [];
        this.port.refused(message);
        this.done.length = 0;
        this.show({ trouble: null });
        return true;
      }
      this.saveLater(RETRY_MS);
      this.show({ trouble: refusal ? message : "The server is not answering." });
      return false;
    }
  }

  /**
   * Sends edits to the draft, or to a new draft if none is open. If the draft turns out to have been closed, this reads it
   * and returns nothing, so that the caller can decide again.
   */
  private async deliver(edits: Edit[]): Promise<{ clashes: Clash[] } | undefined> {
    let { draft } = this.state.get();
    if (draft?.state !== "open") {
      draft = { ...(await this.port.create()), fields: {}, editors: {} };
      this.madeIn = draft.id;
      this.show({ draft });
    }
    try {
      return await this.port.edit(draft.id, edits);
    } catch (error) {
      if (this.port.refusalOf(error) !== "DRAFT_CONFLICT") throw error;
      await this.refresh(draft.id);
      return undefined;
    }
  }

  /** Adds to a clash over a whole profile the edits to that profile that are still unsent, or held by an earlier clash. */
  private withWaitingValues(clash: Clash): Clash {
    const field = fieldAt(clash.path);
    if (field?.kind !== "profile" || !clash.values) return clash;
    const earlier = this.state.get().clashes.find(({ path }) => path === clash.path)?.values ?? [];
    const unsent = [...this.waiting.values()].filter(({ path }) => path.startsWith(fieldPath.value(field.profile, "")));
    const values = new Map<string, Edit>();
    for (const edit of [...earlier, ...clash.values, ...unsent])
      values.set(edit.path, { ...(values.get(edit.path) ?? edit), to: edit.to });
    for (const { path } of unsent) this.waiting.delete(path);
    return { ...clash, values: [...values.values()] };
  }

  private show(changes: Partial<SessionState>): void {
    const unsaved = Object.fromEntries([...this.sent, ...this.waiting.values()].map(({ path, to }) => [path, to]));
    const stacks = { undoable: this.done.length > 0, redoable: this.undone.length > 0 };
    if (this.sent.length + this.waiting.size === 0) this.madeIn = undefined;
    const state = { ...this.state.get(), ...changes };
    const stranded = state.draft?.state === "discarded" && state.draft.id === this.madeIn;
    // Keep the same object while nothing is unsaved, so that the page does not work out its fields again.
    const isEmpty = Object.keys(unsaved).length + Object.keys(state.unsaved).length === 0;
    this.state.set({ ...state, ...stacks, stranded, unsaved: isEmpty ? state.unsaved : unsaved });
  }
}

/** Returns true if leaving the session would lose nothing. */
export function isSettled({ unsaved, clashes, typing }: SessionState): boolean {
  return Object.keys(unsaved).length === 0 && clashes.length === 0 && !typing;
}
