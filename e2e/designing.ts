import type { Locator, Page } from "playwright-core";
import { areasFor } from "../apps/web/src/console/shell/pages.ts";
import { Visitor } from "../packages/server/test/visitor.ts";

/** Opens a page of the console by the sidebar, and then by its tab if it is not the first of its area. */
export async function goTo(page: Page, title: string): Promise<void> {
  const follow = async (menu: string, name: string): Promise<void> => {
    const link = page.getByRole("navigation", { name: menu }).getByRole("link", { name });
    await link.click();
    await link.and(page.locator("[aria-current=page]")).waitFor();
  };
  const area = areasFor("admin")
    .flat()
    .find(({ pages }) => Object.values(pages).includes(title));
  if (!area) throw new Error(`The console has no page called ${title}.`);
  await follow("Console", area.title);
  const [first, ...others] = Object.values(area.pages);
  if (others.length === 0) return;
  // The area is marked on any of its pages, so wait for the first before leaving it.
  await page.getByRole("heading", { name: first, exact: true, level: 1 }).waitFor();
  if (title !== first) await follow("Pages", title);
}

export function cellOf(page: Page, key: string, profile = "standard"): Locator {
  return page.locator(`[data-path="value:${profile}:${key}"]`);
}

export async function saved(page: Page): Promise<void> {
  await page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
  await page.waitForURL(/draft=/);
}

/** Finds a key on the Balance page, and types over its value without pressing Enter. */
export async function typeInto(page: Page, key: string, text: string): Promise<void> {
  await page.getByLabel("Filter knobs").fill(key);
  await cellOf(page, key).click();
  await page.keyboard.type(text);
}

export async function setKnob(page: Page, key: string, text: string): Promise<void> {
  await typeInto(page, key, text);
  await page.keyboard.press("Enter");
  await saved(page);
}

export async function newProduct(page: Page, name: string, template: string): Promise<void> {
  await goTo(page, "Editor");
  await page.getByRole("button", { name: "New product" }).click();
  await page.getByLabel("Name").fill(name);
  await page.getByRole("radio", { name: "From a template" }).click();
  await page.getByRole("radiogroup", { name: "Start from" }).getByRole("radio", { name: template }).check();
  await page.getByRole("button", { name: "Create" }).click();
  await page.waitForURL(/file=/);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Pastes over all that is in the editor. */
export async function write(page: Page, source: string): Promise<void> {
  await page.locator(".monaco-editor .view-lines").click();
  await page.keyboard.press("Control+A");
  await page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", ${JSON.stringify(source)});
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }`);
}

/** A line of the checklist, once the validator has seen what is in the editor now. */
export function seam(page: Page, name: string, state: "Passes" | "Fails"): Locator {
  return page.locator('[aria-label="Seams"][aria-busy="false"]').getByRole("listitem", { name: `${name}: ${state}` });
}

export async function publish(page: Page, note: string): Promise<void> {
  await goTo(page, "Changes");
  await page.getByLabel("Release note").fill(note);
  await page.getByRole("button", { name: /^Publish release/ }).click();
  await page.getByRole("button", { name: "Publish now" }).click();
  await page.waitForURL(/\/console\/releases\/\d+$/);
}

/** The page's user, outside the browser. */
export async function visitorAt(page: Page): Promise<Visitor> {
  const visitor = new Visitor(new URL(page.url()).origin);
  visitor.cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  return visitor;
}
