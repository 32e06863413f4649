import type { Services } from "@boxman/server";
import { createContext } from "react";

export type WorkbenchState = ReturnType<Services["registry"]["workbench"]["report"]>;

/** Set under `boxman dev`. A trial table has the same panel, and no workbench. */
export const WorkbenchContext = createContext<WorkbenchState | null>(null);
