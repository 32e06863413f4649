export { compatibilityProblems } from "./compatibility.ts";
export * from "./compile.ts";
