// A test loads this into a server with `--require`. It moves the server's clock by the milliseconds in a file.
const { readFileSync, watchFile } = require("node:fs");

const { CLOCK_OFFSET_FILE: file } = process.env;
const realNow = Date.now;
let offset = 0;

function read() {
  offset = Number(readFileSync(file, "utf8")) || offset;
}

read();
watchFile(file, { interval: 20, persistent: false }, read);
Date.now = () => realNow() + offset;
globalThis.Date = new Proxy(Date, {
  construct: (target, given, asked) => Reflect.construct(target, given.length > 0 ? given : [Date.now()], asked),
});
