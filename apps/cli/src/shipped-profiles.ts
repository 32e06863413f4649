// This is an entry of the bundle, so that tests can reach the profiles that the built command uses.
export { PROFILES, WRITTEN_PROFILES } from "@boxman/catalog/profiles";
