import { setImmediate as nextTurn } from "node:timers/promises";
import { isRecord } from "@boxman/engine";
import { initTRPC, type TRPCError } from "@trpc/server";
import { isObservable, tap } from "@trpc/server/observable";
import { type Access, type Role, requireRole, type User } from "./accounts/roles.ts";
import type { Context } from "./context.ts";
import { type HttpRefusal, refusalFor } from "./refusals.ts";

const t = initTRPC
  .context<Context>()
  .meta<{ access: Access }>()
  .create({
    isDev: false,
    errorFormatter({ shape, error }) {
      const { status, code, message, retryAfter } = refusalOfCall(error, shape.data.httpStatus);
      return { ...shape, message, data: { ...shape.data, httpStatus: status, refusal: code, retryAfter } };
    },
  });

/** tRPC wraps what a procedure or its input's schema throws. An error with no such cause is about the call itself. */
export function refusalOfCall(error: TRPCError, status: number): HttpRefusal {
  const refusal = refusalFor(error.cause);
  return refusal.status === 500 && status < 500 ? { status, code: error.code, message: error.message } : refusal;
}

export const { router } = t;

/** A procedure refuses by throwing a `BoxmanError`. */
export const publicProcedure = t.procedure.meta({ access: "anyone" }).use((call) => {
  const { ctx, type, path, batchIndex, signal, next } = call;
  ctx.rates.countRequest(ctx.address);
  // Moves start at once, because they must keep their order from one batch to the next.
  if (path === "rooms.act") return next();
  if (type !== "subscription") return staggered(batchIndex).then(() => next());
  const release = ctx.socket().admitSubscription();
  signal?.addEventListener("abort", release);
  return next().then((result) => {
    if (!result.ok) release();
    else if (isAsyncIterable(result.data)) return { ...result, data: releasing(result.data, release) };
    else if (isObservable(result.data)) {
      return { ...result, data: result.data.pipe(tap({ error: release, complete: release })) };
    }
    return result;
  });
});

/** Gives each call of a batch its own turn of the event loop, so that they do not hold the loop together. */
async function staggered(batchIndex: number): Promise<void> {
  for (let turn = 0; turn < batchIndex; turn++) await nextTurn();
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return isRecord(value) && Symbol.asyncIterator in value;
}

/** tRPC does not abort the signal of a subscription that ends by itself. */
async function* releasing(values: AsyncIterable<unknown>, release: () => void): AsyncGenerator<unknown> {
  try {
    yield* values;
  } finally {
    release();
  }
}

function procedureFor(role: Role): ReturnType<typeof publicProcedure.use<{ user: User }>> {
  return publicProcedure
    .meta({ access: role })
    .use(async ({ ctx, next }) => next({ ctx: { user: requireRole(await ctx.identify(), role) } }));
}

/** Each has `ctx.user`, read afresh for the call. */
export const guestProcedure = procedureFor("guest");
export const playerProcedure = procedureFor("player");
export const editorProcedure = procedureFor("editor");
export const designerProcedure = procedureFor("designer");
export const adminProcedure = procedureFor("admin");
