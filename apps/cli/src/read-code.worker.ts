import { parentPort } from "node:worker_threads";
import { type CodeToRead, readCode } from "@boxman/packs/read-code";

parentPort?.once("message", (code: CodeToRead) => parentPort?.postMessage(readCode(code)));
