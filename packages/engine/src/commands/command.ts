/**
 * A command asks the table to do something. Make one with a function of the SDK, such as `gain` or `giveProduct`. A
 * command that cannot be carried out, such as giving a product to a seat with no room, does nothing.
 */
export type Command = { readonly command: string; readonly [field: string]: unknown } | { readonly $request: "expire" };

/** This is a command that a guard has passed. */
export interface CheckedCommand {
  readonly command: string;
}
