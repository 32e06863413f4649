import { ROUTES } from "../src/http/api.ts";

const PATTERNS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.path.replace(/:\w+/g, "[^/?]+")}(\\?|$)`),
}));

/** Throws if a route's JSON answer does not fit the schema that the API's reference gives for it. */
export function checkAnswer(method: string, path: string, body: unknown): void {
  const answer = PATTERNS.find(({ route, pattern }) => route.method === method && pattern.test(path))?.route.answer;
  const error = typeof answer === "object" && answer.safeParse(body).error;
  if (error) throw new Error(`The answer to ${method} ${path} does not fit its schema: ${error.message}`);
}
