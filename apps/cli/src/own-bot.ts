import { BoxmanError } from "@boxman/engine";
import type { Arm } from "@boxman/lab";

/** Does a job with the bot that `--bot` names, which is compiled first if it is a file. */
export async function withBot<Result>(
  { bot, game }: { readonly bot?: string; readonly game: string },
  job: (bot: Arm["bot"]) => Promise<Result>,
): Promise<Result> {
  if (bot === undefined || !/[./\\]/.test(bot)) return job(bot);
  const { compileBot } = await import("@boxman/packs/compile-bot");
  const { file, explain } = await compileBot(bot, game);
  return job(file).catch((error: unknown) => {
    const threw = error instanceof BoxmanError && error.code === "BOT_THREW";
    throw threw ? new BoxmanError(error.code, explain(error.message)) : error;
  });
}
