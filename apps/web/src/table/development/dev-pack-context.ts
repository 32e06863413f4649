import type { Services } from "@boxman/server";
import { createContext } from "react";

export type DevPackState = ReturnType<Services["registry"]["devPack"]["report"]>;

/** This has a value only under `boxman dev`. A trial table shows the same panel without it. */
export const DevPackContext = createContext<DevPackState | null>(null);
