import { BoxmanError, describeIssues, MAX_MONEY } from "@boxman/engine";
import { z } from "zod";

/** With an investment the player gives money to the bank, and with a loan the bank gives money to the player. */
export const FINANCIAL_SIDES = ["investment", "loan"] as const;
export type FinancialSide = (typeof FINANCIAL_SIDES)[number];

export const CONSEQUENCES = ["compound", "seize", "foreclose"] as const;
/** Names what happens when a loan is due and the player cannot pay it. */
export type Consequence = (typeof CONSEQUENCES)[number];

const rounds = z.int().min(1).max(100);

const investmentSchema = z.strictObject({ rounds, secret: z.int().optional() });
const loanSchema = z.strictObject({
  rounds,
  owed: z.int().max(MAX_MONEY),
  consequence: z.enum(CONSEQUENCES),
  /** Under `compound`, the debt grows by this percentage in each round that it is overdue. */
  penalty: z.int().min(1).max(1000).optional(),
});

export type InvestmentTerms = z.output<typeof investmentSchema>;
export type LoanTerms = z.output<typeof loanSchema>;

/** Throws `INVALID_TERMS` unless what `onOpen` returned suits its side. A loan never owes less than it lent. */
export function guardTerms(output: unknown, side: string | undefined, principal: number): InvestmentTerms | LoanTerms {
  const schema = side === "loan" ? loanSchema : investmentSchema;
  const parsed = schema.safeParse(output);
  const invalid = (problem: string): BoxmanError =>
    new BoxmanError("INVALID_TERMS", `onOpen must return the terms of its ${side}: ${problem}`);
  if (!parsed.success) throw invalid(describeIssues(parsed.error));
  const terms: InvestmentTerms | LoanTerms = parsed.data;
  if (!("owed" in terms)) return terms;
  if (terms.owed < principal) throw invalid("owed must be at least the amount lent");
  if (terms.consequence === "compound" && !terms.penalty) throw invalid("a debt that compounds needs a penalty");
  return terms;
}
