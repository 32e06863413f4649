export { SDK_TYPES, SDK_VERSION } from "@boxman/sdk/embedded";
