import { z } from "zod";

// These schemas describe the registry's REST answers. The types of the same names are in gallery.ts and publisher.ts.

const objects = z.array(z.looseObject({}));

const versionSummarySchema = z
  .object({
    version: z.string(),
    publishedAt: z.int(),
    yanked: z.boolean(),
    withdrawn: z.boolean(),
    review: z.enum(["pending", "approved", "rejected"]),
    rejection: z.string().nullable(),
  })
  .meta({ id: "VersionSummary" });

export const packSummarySchema = z
  .looseObject({
    name: z.string(),
    ...versionSummarySchema.shape,
    game: z.string(),
    description: z.string(),
    owner: z.string(),
    live: z.boolean(),
    liveVersion: z.string().nullable(),
    rows: z.int(),
    cards: objects,
  })
  .meta({ id: "PackSummary" });

export const packDetailSchema = z
  .looseObject({
    ...packSummarySchema.shape,
    hash: z.string(),
    manifest: z.looseObject({}),
    readme: z.string(),
    rules: objects,
    modes: objects,
    paths: z.array(z.string()),
    versions: z.array(versionSummarySchema),
    mayYank: z.boolean(),
  })
  .meta({ id: "PackDetail" });

export const publishedSchema = z.object({ name: z.string(), version: z.string(), hash: z.string(), url: z.string() });
