import type { ProductDef, ProfileKeys, RuleDef } from "@boxman/engine";
import type { Fields } from "@boxman/server/editing";
import { createContext, use } from "react";
import type { Outputs } from "#api/client.ts";
import type { DraftSession, DraftView } from "./draft-session.ts";

export type Api = Outputs["console"];
export type GameInfo = Api["catalog"]["games"][number];

/** The rows of what is being looked at. */
export interface Catalog extends Pick<Api["catalog"]["rows"], "packs" | "files" | "problems"> {
  readonly rows: ReadonlyMap<string, ProductDef | RuleDef>;
  readonly keys: ProfileKeys;
}

/** What every page of the console looks at: an open draft or, with none, the live release. */
export interface Workspace {
  readonly me: NonNullable<Outputs["account"]["me"]>;
  readonly games: readonly GameInfo[];
  readonly live: Api["releases"]["live"];
  readonly session: DraftSession;
  readonly draft: DraftView | null;
  /** The fields of the release that the draft changes, and the same with its changes, saved or not. */
  readonly base: Fields;
  readonly fields: Fields;
  readonly profiles: readonly string[];
  readonly catalog: Catalog;
  /** Edits fields from what they show now. With no draft open, it begins one. */
  set(changes: Fields, options?: { undoable?: boolean }): void;
  /** The address of a page of the console, in the same draft. */
  href(page: string, query?: Readonly<Record<string, string>>): string;
}

export const WorkspaceContext = createContext<Workspace | null>(null);

export function useWorkspace(): Workspace {
  return use(WorkspaceContext) as Workspace;
}

export function gameOf({ games }: Workspace, id: string | undefined): GameInfo {
  return games.find((game) => game.id === id) ?? (games[0] as GameInfo);
}

export function consoleHref(page: string, query: Readonly<Record<string, string | undefined>> = {}): string {
  const search = new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]));
  return `/console${page && `/${page}`}${search.size > 0 ? `?${search}` : ""}`;
}
