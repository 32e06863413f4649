import { BoxmanError, describeIssues } from "@boxman/engine";
import { z } from "zod";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";

export interface MailSettings {
  readonly url: string;
  readonly from: string | undefined;
}

/** An OpenID Connect provider, and this server's client there. */
export interface ProviderSettings {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string | undefined;
  /** What pages call it. */
  readonly name: string;
}

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly dataFolder: string;
  /** PostgreSQL's address. Without it, the database is a SQLite file in the data folder. */
  readonly databaseUrl: string | undefined;
  /** The origin that browsers use, when that is not the address that the server listens on. */
  readonly publicUrl: string | undefined;
  /** The proxies whose `X-Forwarded-For` is believed. */
  readonly trustedProxies: readonly string[];
  readonly secret: string | undefined;
  readonly metricsToken: string | undefined;
  readonly mail: MailSettings | undefined;
  readonly provider: ProviderSettings | undefined;
  readonly logLevel: string;
  readonly limits: Limits;
}

export type Environment = Readonly<Record<string, string | undefined>>;

const LOOPBACK = /^(localhost|[\w.-]+\.localhost|127(\.\d+){3}|::1|\[::1\](:\d+)?)(:\d+)?$/;

/** Says whether a host, with or without a port, is this machine. */
export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

/** The setting on the left cannot work without the one on the right. */
const NEEDED_WITH = {
  BOXMAN_MAIL_FROM: "BOXMAN_SMTP_URL",
  BOXMAN_OIDC_ISSUER: "BOXMAN_OIDC_CLIENT_ID",
  BOXMAN_OIDC_CLIENT_ID: "BOXMAN_OIDC_ISSUER",
  BOXMAN_OIDC_CLIENT_SECRET: "BOXMAN_OIDC_ISSUER",
  BOXMAN_OIDC_NAME: "BOXMAN_OIDC_ISSUER",
} as const;

function isIssuer(url: string): boolean {
  if (!URL.canParse(url) || /[?#@]/.test(url)) return false;
  const { protocol, host } = new URL(url);
  return protocol === "https:" || (protocol === "http:" && isLoopback(host));
}

const commaList = z.string().transform((text) => text.split(",").map((each) => each.trim()));

const environmentSchema = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgresql://, or be unset for SQLite")
    .refine((url) => URL.canParse(url.replace("@/", "@host/")), "is not a valid address")
    .optional(),
  BOXMAN_URL: z
    .string()
    .refine(
      (url) => /^https?:\/\/[^/?#@]+\/?$/.test(url) && URL.canParse(url),
      "must be an origin with no path, such as https://boxman.example",
    )
    .transform((url) => new URL(url).origin)
    .optional(),
  BOXMAN_TRUSTED_PROXIES: commaList
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "must be an address or a CIDR range")))
    .default([]),
  BOXMAN_SECRET: z.string().min(32, "must have at least 32 characters").optional(),
  BOXMAN_METRICS_TOKEN: z.string().min(16, "must have at least 16 characters").optional(),
  BOXMAN_SMTP_URL: z
    .string()
    .refine(
      (url) => /^smtps?:\/\/[^/?#]/.test(url) && URL.canParse(url),
      "must be an address such as smtps://user:password@mail.example",
    )
    .optional(),
  BOXMAN_MAIL_FROM: z
    .string()
    .regex(/^([^\s<>@]+@[^\s<>@]+|[^\p{Cc}<>]*<[^\s<>@]+@[^\s<>@]+>)$/u, "must be like Boxman <boxman@boxman.example>")
    .optional(),
  BOXMAN_OIDC_ISSUER: z
    .string()
    .refine(isIssuer, "must be the provider's https:// address, without a query")
    .transform((url) => url.replace(/\/(\.well-known\/openid-configuration)?$/, ""))
    .optional(),
  BOXMAN_OIDC_CLIENT_ID: z.string().optional(),
  BOXMAN_OIDC_CLIENT_SECRET: z.string().optional(),
  BOXMAN_OIDC_NAME: z.string().max(40, "must have at most 40 characters").optional(),
  BOXMAN_LOG_LEVEL: z.enum(["silent", "error", "warn", "info", "debug"]).default("info"),
  BOXMAN_LIMITS: commaList
    .transform((pairs) => Object.fromEntries(pairs.map((pair) => pair.split(/\s*=\s*/))))
    .pipe(
      z.partialRecord(
        z.enum(Object.keys(DEFAULT_LIMITS)),
        z.coerce.number("must be a number").int("must be a whole number").min(0).max(1e9),
      ),
    )
    .refine(({ headStartRuns: _, ...others }) => !Object.values(others).includes(0), "only headStartRuns may be 0")
    .default({}),
});

/** Checks the environment, where an empty variable counts as unset. No message repeats a value: it may be a secret. */
export function readSettings(
  environment: Environment,
  { dataFolder, host = "127.0.0.1", port = 0 }: { dataFolder: string; host?: string; port?: number },
): Settings {
  const parsed = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== "")),
  );
  if (!parsed.success) throw new BoxmanError("INVALID_SETTING", describeIssues(parsed.error));
  const given = parsed.data;
  for (const [name, needed] of Object.entries(NEEDED_WITH)) {
    if (name in given && !(needed in given)) throw new BoxmanError("INVALID_SETTING", `${name} needs ${needed} too.`);
  }
  const { BOXMAN_SMTP_URL: smtpUrl, BOXMAN_OIDC_ISSUER: issuer, BOXMAN_OIDC_CLIENT_ID: clientId = "" } = given;
  if ((smtpUrl || issuer) && !given.BOXMAN_URL && !isLoopback(host)) {
    throw new BoxmanError(
      "INVALID_SETTING",
      "Mailed links and the sign-in provider need BOXMAN_URL to lead back here.",
    );
  }
  const provider = issuer && {
    issuer,
    clientId,
    clientSecret: given.BOXMAN_OIDC_CLIENT_SECRET,
    name: given.BOXMAN_OIDC_NAME ?? new URL(issuer).hostname,
  };
  return {
    host,
    port,
    dataFolder,
    databaseUrl: given.DATABASE_URL,
    publicUrl: given.BOXMAN_URL,
    trustedProxies: given.BOXMAN_TRUSTED_PROXIES,
    secret: given.BOXMAN_SECRET,
    metricsToken: given.BOXMAN_METRICS_TOKEN,
    mail: smtpUrl ? { url: smtpUrl, from: given.BOXMAN_MAIL_FROM } : undefined,
    provider: provider || undefined,
    logLevel: given.BOXMAN_LOG_LEVEL,
    limits: { ...DEFAULT_LIMITS, ...given.BOXMAN_LIMITS },
  };
}
