import { expect, test } from "vitest";
import { destination } from "./destination.ts";

const from = (next: string) => destination(`http://site.test/sign-in?next=${encodeURIComponent(next)}`, "/");

test("signing in leads back to the page that asked for it", () => {
  expect(from("/console/drafts?tab=diff")).toBe("http://site.test/console/drafts?tab=diff");
  expect(destination("http://site.test/setup", "/console")).toBe("http://site.test/console");
});

test.each(["https://other.test/", "//other.test", "/\\other.test", "javascript:alert(1)", "http://"])(
  "signing in never leads off the site to %s",
  (next) => expect(from(next)).toBe("http://site.test/"),
);
