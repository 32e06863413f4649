import { Argument, type Command, Option } from "commander";
import { dataOption, jsonOption, wholeNumber } from "./options.ts";

export function declareHostingCommands(program: Command): void {
  program.commandsGroup("Hosting:");

  program
    .command("serve")
    .description("serve the table, the console and the registry")
    .addOption(
      new Option("--port <n>", "0 picks a free one").env("PORT").argParser(wholeNumber(0, 65_535)).default(3000),
    )
    .addOption(new Option("--host <host>", "the address to listen on").env("BOXMAN_HOST").default("127.0.0.1"))
    .addOption(dataOption())
    .option("--dev", "in a checkout, rebuild the pages as they are edited")
    .addOption(jsonOption())
    .action(async (options) => (await import("../commands/serve.ts")).serve(options));

  program
    .command("backup <file>")
    .description("write all the data to a file, even while it is being served")
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (file, options) => (await import("../commands/backup.ts")).backup(file, options));

  program
    .command("restore <file>")
    .description("read a backup into a new data folder, or the empty database at DATABASE_URL")
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (file, options) => (await import("../commands/backup.ts")).restore(file, options));

  const user = program.command("user").description("list accounts, set a role, or let someone back in");
  const userCommand = (usage: string, description: string): Command =>
    user
      .command(usage, { isDefault: usage === "list" })
      .description(description)
      .addOption(dataOption())
      .addOption(jsonOption());
  userCommand("list", "list the accounts, but for guests").action(async (options) =>
    (await import("../commands/user.ts")).listUsers(options),
  );
  userCommand("role <email>", "give an account a role")
    .addArgument(new Argument("<role>").choices(["player", "editor", "designer", "admin"]))
    .action(async (email, role, options) => (await import("../commands/user.ts")).setRole(email, role, options));
  userCommand("password <email>", "give an account a new, random password and sign it out").action(
    async (email, options) => (await import("../commands/user.ts")).resetPassword(email, options),
  );
  userCommand("remove-second-factor <email>", "let an account sign in without its code, and sign it out").action(
    async (email, options) => (await import("../commands/user.ts")).removeSecondFactor(email, options),
  );

  program
    .command("verify <file>")
    .description("replay a downloaded table against its seed and the seed's hash")
    .option("--hash <hash>", "the seed's hash as it was shown when the table opened")
    .addOption(jsonOption())
    .action(async (file, options) => (await import("../commands/verify.ts")).verify(file, options));
}
