import { Transform, type TransformCallback } from "node:stream";
import { StringDecoder } from "node:string_decoder";

/**
 * Splits UTF-8 input into its non-empty lines, at CR and LF only. Node's readline will not do: since Node 24 it also
 * splits at U+2028, which JSON allows inside a string, and it holds a line of any length in memory.
 *
 * A line of more than `longest` characters is cut to `longest + 1`, so that the reader can tell and refuse it.
 */
export class LineSplitter extends Transform {
  private readonly decoder = new StringDecoder();
  private readonly longest: number;
  private line = "";

  constructor(longest: number) {
    super({ readableObjectMode: true });
    this.longest = longest;
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    for (const [index, part] of this.decoder
      .write(chunk)
      .split(/[\r\n]/)
      .entries()) {
      if (index > 0) this.endLine();
      this.line += part.slice(0, this.longest + 1 - this.line.length);
    }
    done();
  }

  override _flush(done: TransformCallback): void {
    this.endLine();
    done();
  }

  private endLine(): void {
    if (this.line) this.push(this.line);
    this.line = "";
  }
}
