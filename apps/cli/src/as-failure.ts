import { BoxmanError } from "@boxman/engine";
import { Failure } from "./exit.ts";

/**
 * Reports a refusal from some work as a failure (exit status 1), since the command's arguments were already accepted.
 */
export async function asFailure<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof BoxmanError && error.code !== "NO_SUCH_FILE"
      ? new Failure(error.code, error.message)
      : error;
  }
}
