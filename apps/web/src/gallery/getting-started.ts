/** Returns the commands that start and publish a pack on a machine that has only Node. They install from this server. */
export function gettingStarted(server: string): string {
  // From version 12, npm installs from an address only if it is told that it may.
  return [
    `npx --yes --allow-remote=all ${server}/boxman.tgz new my-pack --server ${server}`,
    "cd my-pack",
    "npm install",
    "npm test",
    "npm run dev",
    "npm run publish",
  ].join("\n");
}
