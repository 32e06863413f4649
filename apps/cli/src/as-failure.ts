import { BoxmanError } from "@boxman/engine";
import { Failure } from "./exit.ts";

/** What goes wrong once a command's arguments have been accepted is a failure, not wrong use. */
export async function asFailure<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof BoxmanError && error.code !== "NO_SUCH_FILE"
      ? new Failure(error.code, error.message)
      : error;
  }
}
