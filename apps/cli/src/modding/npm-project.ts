import { readFileSync } from "node:fs";
import { devDependencies } from "../../../../package.json";
import { SDK_TARBALL } from "../installation.ts";

const SDK_COPY = ".boxman/boxman-sdk.tgz";

/**
 * Returns the files that make a new pack an npm project. With a server, the project installs the SDK and the command
 * from there. Without one, it gets a copy of the SDK. Neither is ever asked for by name, since the npm registry's
 * packages of those names are not Boxman's.
 */
export function npmProject(name: string, server: string | undefined): Record<string, string | Buffer> {
  const { vite, vitest } = devDependencies;
  const commands = server && {
    dev: "boxman dev",
    check: "boxman check",
    sim: "boxman sim --pack .",
    publish: `boxman publish --server ${server}`,
    yank: `boxman yank ${name} --server ${server}`,
    boxman: "boxman",
  };
  const packages = server
    ? { "@boxman/sdk": `${server}/boxman-sdk.tgz`, boxman: `${server}/boxman.tgz` }
    : { "@boxman/sdk": `file:${SDK_COPY}` };
  const project = {
    name,
    private: true,
    type: "module",
    scripts: { test: "vitest run", ...commands },
    devDependencies: { ...packages, vite, vitest },
  };
  return {
    "package.json": `${JSON.stringify(project, null, 2)}\n`,
    ".gitignore": "node_modules\n",
    // From version 12, npm installs from an address only if it is told that it may.
    ...(server ? { ".npmrc": "allow-remote=root\n" } : { [SDK_COPY]: readFileSync(SDK_TARBALL) }),
  };
}
