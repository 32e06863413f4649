// A row's file is TypeScript or JSON that a person wrote, so its `art` or `mode` is changed as text, and all else stays as it is.

/** Matches the field, with a string or a constant as its value. A knob of that name has a call or an object instead. */
const ART_FIELD = /(?<=[{,]\s*|^[ \t]*)("?art"?\s*:\s*)(?:(["'`])(.*?)\2|[\w.]+(?=\s*[,}]))/m;
/** Matches the field with a string as its value, and the comma before it. */
const MODE_FIELD = /,\s*"?mode"?\s*:\s*(["'`])[a-z0-9/-]+\1/;
/** Matches the row's id. The search starts at the row, since data above it may have ids too. */
const ID_FIELD = /((?:^\s*|\bdefine\w+\(\s*)\{[\s\S]*?)(\s*)(?<=[{,\s])("?)id\3\s*:\s*(["'`]).*?\4/;

/** Returns the path that a row's file gives as its art, if it is written there as a string. */
export function artIn(text: string): string | undefined {
  return ART_FIELD.exec(text)?.[3]?.replace(/^\.\//, "");
}

/** Returns a row's file with its `art` set to a path. The text is unchanged if there is no place to put the field. */
export function withArt(text: string, path: string): string {
  const literal = JSON.stringify(path);
  if (ART_FIELD.test(text)) return text.replace(ART_FIELD, (_, name) => name + literal);
  return withFieldAfterId(text, "art", path);
}

/** Returns a row's file with its `mode` set, or with none. The text is unchanged if there is no place for the field. */
export function withMode(text: string, mode: string | undefined): string {
  const without = text.replace(MODE_FIELD, "");
  return mode === undefined ? without : withFieldAfterId(without, "mode", mode);
}

function withFieldAfterId(text: string, name: string, value: string): string {
  const literal = JSON.stringify(value);
  return text.replace(ID_FIELD, (start, _, indent, quote) => `${start},${indent}${quote}${name}${quote}: ${literal}`);
}

/** Returns the path under which the console keeps the picture of the row with this id. */
export function artPath(id: string, ending: string): string {
  return `art/${id.slice(id.indexOf("/") + 1)}.${ending}`;
}
