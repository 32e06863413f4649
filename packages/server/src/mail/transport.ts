import type { Transporter } from "nodemailer";
import { isLoopback } from "../settings.ts";

/** A connection that is silent for this long is closed. A request that waits for one gives up sooner. */
const SILENCE_MS = 30_000;

export async function openTransport(url: string): Promise<Transporter> {
  const { createTransport } = await import("nodemailer");
  const { hostname, username } = new URL(url);
  const timeouts = { connectionTimeout: SILENCE_MS, greetingTimeout: SILENCE_MS, socketTimeout: SILENCE_MS };
  // Never send the mail server's password over a network unencrypted.
  const encryption = username !== "" && !isLoopback(hostname) && { requireTLS: true };
  return createTransport({ url, ...timeouts, ...encryption });
}
