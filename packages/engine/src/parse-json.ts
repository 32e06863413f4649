/** Nesting is limited because schemas and `JSON.stringify` recurse, and overflow the stack at a few thousand levels. */
const DEEPEST = 100;

/**
 * Parses JSON that a user wrote. If the text is not JSON or is nested too deeply, this throws the error that `refuse`
 * makes from the reason. The reason completes a sentence about the text, such as "is not JSON (…)".
 */
export function parseJson(text: string, refuse: (reason: string) => Error): unknown {
  if (isTooDeep(text)) throw refuse(`is nested more than ${DEEPEST} levels deep`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw refuse(`is not JSON (${(error as Error).message})`);
  }
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length && depth <= DEEPEST; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > DEEPEST;
}
