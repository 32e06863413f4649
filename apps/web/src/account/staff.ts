/** Says whether a role may open the console. */
export function isStaff(role: string | undefined): boolean {
  return role === "editor" || role === "designer" || role === "admin";
}
