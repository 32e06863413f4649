import type { JsonObject } from "@boxman/engine";
import { fieldPath, scenariosOf } from "@boxman/server/editing";
import { toast } from "#ui/toast.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** Returns a function that adds a scenario to those of a product's file, unless it is there already. */
export function useKeepScenario(pack: string, file: string): (scenario: JsonObject) => void {
  const { fields, set } = useWorkspace();
  return (scenario) => {
    const kept = scenariosOf(file);
    const path = fieldPath.file(pack, kept);
    const lines = String(fields[path] ?? "")
      .split("\n")
      .filter(Boolean);
    // Remove the pack's name from ids, so that the scenario still passes when the pack is exported under another name.
    const line = JSON.stringify(scenario).replaceAll(`"${pack}/`, '"');
    set({ [path]: `${[...new Set([...lines, line])].join("\n")}\n` });
    toast(`Kept in ${kept}.`, "good");
  };
}
