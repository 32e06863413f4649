import type { Route } from "../http/route.ts";

export const registryRoutes: readonly Route[] = [];
