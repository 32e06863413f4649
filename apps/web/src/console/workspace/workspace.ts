import type { FeatDef, ModeDef, ProductDef, ProfileKeys, RuleDef } from "@boxman/engine";
import type { Fields } from "@boxman/server/editing";
import { createContext, use } from "react";
import type { Outputs } from "#api/client.ts";
import type { DraftSession, DraftView } from "./draft-session.ts";

export type Api = Outputs["console"];
export type GameInfo = Api["catalog"]["games"][number];

/** The products, rules and knobs of the open draft, or of the live release. */
export interface Catalog extends Pick<Api["catalog"]["rows"], "packs" | "files" | "problems"> {
  readonly modes: readonly ModeDef[];
  readonly feats: readonly FeatDef[];
  readonly rows: ReadonlyMap<string, ProductDef | RuleDef>;
  readonly keys: ProfileKeys;
}

/** The state that every page of the console shares: an open draft, or the live release if none is open. */
export interface Workspace {
  readonly me: NonNullable<Outputs["account"]["me"]>;
  readonly games: readonly GameInfo[];
  readonly live: Api["releases"]["live"];
  readonly session: DraftSession;
  readonly draft: DraftView | null;
  /** `base` has the fields of the release that the draft changes. `fields` adds its changes, whether saved or not. */
  readonly base: Fields;
  readonly fields: Fields;
  readonly profiles: readonly string[];
  readonly catalog: Catalog;
  /** Gives some fields new values. If no draft is open, this begins one. */
  set(changes: Fields, options?: { undoable?: boolean }): void;
  /** Returns the address of a page of the console, in the same draft. */
  href(page: string, query?: Readonly<Record<string, string>>): string;
}

export const WorkspaceContext = createContext<Workspace | null>(null);

export function useWorkspace(): Workspace {
  return use(WorkspaceContext) as Workspace;
}

/** An editor drafts and measures, but does nothing that changes what players get. */
export function useMayPublish(): boolean {
  return useWorkspace().me.role !== "editor";
}

export function gameOf({ games }: Workspace, id: string | undefined): GameInfo {
  return games.find((game) => game.id === id) ?? (games[0] as GameInfo);
}

export function consoleHref(page: string, query: Readonly<Record<string, string | undefined>> = {}): string {
  const search = new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]));
  return `/console${page && `/${page}`}${search.size > 0 ? `?${search}` : ""}`;
}
