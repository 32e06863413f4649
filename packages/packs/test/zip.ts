import { crc32, deflateRawSync } from "node:zlib";

export interface ZipEntry {
  readonly name: string | Buffer;
  readonly content?: string | Buffer;
  /** These override what an honest writer would put in the entry's headers. */
  readonly flags?: number;
  readonly mode?: number;
  readonly size?: number;
  readonly crc?: number;
}

function numbers(...fields: (readonly [bytes: number, value: number])[]): Buffer {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/** Writes a zip by hand, so that a test can give it the quirks and the damage that no library would write. */
export function zipOf(entries: readonly ZipEntry[]): Buffer {
  const files: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const content = Buffer.from(entry.content ?? "");
    const packed = deflateRawSync(content);
    const { flags = 0, mode = 0o100644, size = content.length, crc = crc32(content) } = entry;
    const shared = numbers(
      [2, 20],
      [2, flags],
      [2, 8],
      [4, 0],
      [4, crc],
      [4, packed.length],
      [4, size],
      [4, name.length],
    );
    const file = Buffer.concat([numbers([4, 0x04034b50]), shared, name, packed]);
    directory.push(
      numbers([4, 0x02014b50], [2, 0x314]),
      shared,
      numbers([6, 0], [4, mode * 2 ** 16], [4, offset]),
      name,
    );
    files.push(file);
    offset += file.length;
  }
  const listing = Buffer.concat(directory);
  const count = entries.length;
  const end = numbers([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...files, listing, end]);
}
