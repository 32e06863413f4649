import { InvalidArgumentError, Option } from "commander";

export function jsonOption(): Option {
  return new Option("--json", "print only JSON on standard output");
}

export function dataOption(): Option {
  return new Option("--data <dir>", "where Boxman keeps its data").env("BOXMAN_DATA");
}

/** Collects the values of an option that may be given many times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Reads a whole number in a range, written plainly, with `_` or `,` between thousands, or like `1e6`. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text.replace(/(?<=\d)[_,](?=\d{3}(\D|$))/g, ""));
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max.toLocaleString("en")}.`);
  };
}

export function serverOption(): Option {
  return new Option("--server <url>", "the server").env("BOXMAN_SERVER").default("http://127.0.0.1:3000");
}

export function keyOption(): Option {
  return new Option("--key <key>", "an API key, from the server's /account page").env("BOXMAN_API_KEY");
}
