import { z } from "zod";
import { cursorSchema } from "../../rooms/paging.ts";
import { adminProcedure, router } from "../../trpc.ts";
import { listAudit, listPeople } from "../admin-lists.ts";
import { line, name } from "./inputs.ts";

export const peopleRouter = router({
  list: adminProcedure
    .input(
      z.object({ search: line(100), group: z.enum(["accounts", "staff", "guests", "banned"]), cursor: cursorSchema }),
    )
    .query(({ ctx, input }) => listPeople(ctx.db, input)),

  setRole: adminProcedure
    .input(z.object({ id: name, role: z.enum(["player", "editor", "designer", "admin"]) }))
    .mutation(({ ctx, input }) => ctx.people.setRole(ctx.user.id, input.id, input.role)),

  setBan: adminProcedure
    .input(z.object({ id: name, reason: line(200).min(1).nullable() }))
    .mutation(({ ctx, input }) => ctx.people.setBan(ctx.user.id, input.id, input.reason)),

  audit: adminProcedure
    .input(z.object({ area: line(20), cursor: cursorSchema }))
    .query(({ ctx, input }) => listAudit(ctx.db, input.area, input.cursor)),
});
