import { posix } from "node:path";
import { BoxmanError } from "@boxman/engine";
import type { PackSource } from "@boxman/packs";
import type { EditableRelease } from "./editable-releases.ts";
import { artPath, consolePack, withArt } from "./editing/index.ts";

const RELATIVE_IMPORT = /(?<=\bfrom\s*["'])\.[^"']*(?=["'])/g;
/** Matches the parts of a file that can name other rows: the calls of some commands, some lists, and some fields of data. */
const NAMES_ROWS =
  /\b(giveProduct|offerProducts|stockProduct|duplicateCopy|transformCopy|addModifier|removeModifier|dealBoss)\((\([^()]*\)|[^()])*\)|\b(owns|lacks|expired|ids)"?\s*:\s*\[[^\]]*\]|"(product|modifier)"\s*:\s*"[^"]*"/g;

const MODE_FIELD = /("?)\bmode\1\s*:\s*["'][a-z0-9/-]+["']/;

/** Copies a product's or rule's file under a new id and name, along with its picture and the shared code that it imports. */
export function cloneFiles(editable: EditableRelease, original: string, id: string, name: string): PackSource {
  const found = editable.packs.find(({ pack }) => Object.hasOwn(pack.files, original));
  const row = [...editable.rows.products, ...editable.rows.rules].find((each) => each.id === original);
  const from = found?.pack.files[original];
  if (!found || !row || from === undefined) throw new BoxmanError("NO_SUCH_PRODUCT", `There is no ${original}.`);
  const files: Record<string, string> = {};

  // Copy shared code into a folder that only this clone uses, so that editing it cannot affect another product.
  const copy = (path: string, to: string, text: string): void => {
    files[to] = "";
    files[to] = text.replace(RELATIVE_IMPORT, (specifier) => {
      const wanted = posix.join(posix.dirname(path), specifier);
      const target = [wanted, `${wanted}.ts`, `${wanted}/index.ts`].find((each) => Object.hasOwn(found.source, each));
      if (!target) return specifier;
      const place = `lib/${id}/${target.replace(/^lib\//, "")}`;
      if (!(place in files)) copy(target, place, found.source[target] as string);
      return posix.relative(posix.dirname(to), place).replace(/^(?!\.)/, "./");
    });
  };

  const [pack, localId = ""] = original.split("/");
  // A short id means a row of the file's own pack, and the clone is in another.
  const source = (found.source[from] as string).replace(NAMES_ROWS, (part) =>
    part.replace(
      /(?<!\b(?:kind|side|rarity|tag)\s*:\s*)(["'])([a-z0-9-]+)\1(?!:)/g,
      (literal, _quote, named: string) => {
        if (named === localId) return `"${id}"`;
        return Object.hasOwn(found.pack.files, `${pack}/${named}`) ? `"${pack}/${named}"` : literal;
      },
    ),
  );
  const renamed = withField(withField(source, "id", localId, id), "name", row.name, name);
  // A row can belong only to a mode of its own pack. Its copy is turned off, so that it does not fall into plain runs.
  const text =
    !row.mode || pack === consolePack(row.game) ? renamed : renamed.replace(MODE_FIELD, "$1enabled$1: false");
  const to = `${from.slice(0, from.indexOf("/"))}/${id}${posix.extname(from)}`;
  const picture = row.art && found.pack.pictures?.[posix.basename(row.art)];
  const ownPicture = picture && artPath(id, posix.extname(picture).slice(1));
  copy(from, to, ownPicture ? withArt(text, ownPicture) : text);
  if (picture && ownPicture) files[ownPicture] = found.source[picture] as string;
  return files;
}

function withField(text: string, field: string, from: string, to: string): string {
  const literals = new RegExp(`(\\b${field}"?\\s*:\\s*)(["'\`])((?:\\\\.|(?!\\2).)*)\\2`, "g");
  return text.replace(literals, (whole, head: string, _quote, value: string) =>
    value.replace(/\\(.)/g, "$1") === from ? head + JSON.stringify(to) : whole,
  );
}
