/** Returns the commands that start and publish a pack on a machine that has only Node. They install from this server. */
export function gettingStarted(server: string): string {
  return [
    `npx --yes ${server}/boxman.tgz new my-pack --server ${server}`,
    "cd my-pack",
    "npm install",
    "npm test",
    "npm run dev",
    "npm run publish",
  ].join("\n");
}
