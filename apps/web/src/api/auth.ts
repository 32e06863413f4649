import { api } from "./client.ts";

/** Calls one of better-auth's routes, with POST if there is a body. Throws an error whose message can be shown. */
export async function callAuth<Answer = unknown>(route: string, body?: object): Promise<Answer> {
  const response = await fetch(
    `/api/auth/${route}`,
    body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) },
  );
  if (response.ok) return response.json();
  const failure: { message?: string } | null = await response.json().catch(() => null);
  throw new Error(failure?.message ?? `The server answered ${response.status}. Try again in a moment.`);
}

/** Signs a visitor in as a guest unless they are signed in already, so that they keep their seats and history. */
export async function ensureSession(): Promise<void> {
  if (!(await api.account.me.query())) await callAuth("sign-in/anonymous", {});
}

export async function signOut(): Promise<void> {
  await callAuth("sign-out", {});
  location.assign("/");
}
