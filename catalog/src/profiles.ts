export { PROFILES } from "../generated/profiles.ts";
export { WRITTEN_PROFILES } from "../generated/written-profiles.ts";
