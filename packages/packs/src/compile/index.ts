export { companyProblems } from "./company.ts";
export * from "./compile.ts";
