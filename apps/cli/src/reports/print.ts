export interface FormatOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** Prints a report in the format that was asked for. */
export async function print<Report>(
  { json, csv }: FormatOptions,
  report: Report,
  asText: (report: Report) => string,
  asRows: (report: Report) => readonly object[],
): Promise<void> {
  if (json) console.log(JSON.stringify(report));
  else if (csv) console.log((await import("./csv.ts")).toCsv(asRows(report)));
  else console.log(asText(report));
}

/** Prints the report of a simulation, with the seed that repeats it. */
export function printSeeded<Report>(
  format: FormatOptions,
  report: Report,
  seed: string,
  asText: (report: Report) => string,
  asRows: (report: Report) => readonly object[],
): Promise<void> {
  return print(format, { ...report, seed }, (each) => `${asText(each)}\nThe seed was ${seed}.`, asRows);
}
