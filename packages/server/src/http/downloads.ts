import { BoxmanError } from "@boxman/engine";
import type { Downloads } from "../core.ts";
import type { Route } from "./route.ts";

function downloadRoute(path: string, which: keyof Downloads, summary: string): Route {
  return {
    method: "GET",
    path,
    summary,
    access: "anyone",
    rate: "heavyPerMinute",
    answer: "application/gzip",
    async handle({ downloads }) {
      if (!downloads) throw new BoxmanError("NO_SUCH_FILE", "This build of Boxman has no packages to download.");
      const bytes = await downloads[which]();
      // A stream of the one buffer lets every download share it, where a plain body would be copied for each.
      const body = new ReadableStream({
        start(stream) {
          stream.enqueue(bytes);
          stream.close();
        },
      });
      return new Response(body, {
        headers: { "content-type": "application/gzip", "content-length": String(bytes.length) },
      });
    },
  };
}

export const downloadRoutes: readonly Route[] = [
  downloadRoute("/boxman.tgz", "tool", "Downloads this server's version of the boxman command, for npm to install."),
  downloadRoute("/boxman-sdk.tgz", "sdk", "Downloads this server's version of the SDK, for npm to install."),
];

export function isDownload(url: string | undefined): boolean {
  return downloadRoutes.some(({ path }) => path === url?.split("?")[0]);
}
