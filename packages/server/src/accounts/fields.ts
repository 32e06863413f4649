import { z } from "zod";

export function line(longest: number): z.ZodString {
  const rule = `must be 1 to ${longest} characters on one line`;
  return z
    .string()
    .trim()
    .regex(new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${longest}}$`, "u"), rule);
}

export const nameField = line(64);
/** better-auth checks the length of a password. */
export const passwordField = z.string();
export const emailField = line(254).toLowerCase();
/** better-auth makes the same check, but its message is written for programmers. */
export const validEmailField = emailField.regex(z.regexes.email, "must be an address such as name@example.com");
export const tokenField = z.string().regex(/^[\w.-]{1,1000}$/, "is not from a link of this server");
