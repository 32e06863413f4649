import { z } from "zod";

// These schemas describe what the routes under /api/auth answer. better-auth writes most of it, and adds fields of its own.

const userSchema = z.looseObject({ id: z.string(), name: z.string(), email: z.string() }).meta({ id: "User" });

export const WITH_USER = z.looseObject({ user: userSchema });
export const USER_OR_SECOND_STEP = WITH_USER.partial().extend({ twoFactorRedirect: z.literal(true).optional() });
export const WITH_STATUS = z.looseObject({ status: z.boolean() });
export const WITH_SUCCESS = z.looseObject({ success: z.boolean() });
export const WITH_URL = z.looseObject({ url: z.string() });

export const apiKeySchema = z
  .looseObject({
    id: z.string(),
    name: z.string().nullable(),
    start: z.string().nullable(),
    scopes: z.array(z.string()),
  })
  .meta({ id: "ApiKey" });
