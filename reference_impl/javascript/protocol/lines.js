// Standard input and output by blocking calls, which answer sooner than Node's streams do.
import { readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";

/** Only a line feed ends a line; a name may hold any other line separator. */
export function* readLines() {
  const buffer = Buffer.alloc(1 << 16);
  const decoder = new StringDecoder();
  const read = () => whenReady(() => readSync(0, buffer));
  let unfinished = "";
  for (let size = read(); size > 0; size = read()) {
    const lines = `${unfinished}${decoder.write(buffer.subarray(0, size))}`.split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished;
}

/** @param {string} line */
export function writeLine(line) {
  const bytes = Buffer.from(`${line}\n`);
  for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(1, bytes, done));
}

/** @param {() => number} transfer Gives the number of bytes. */
function whenReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      // Windows reports the end of a pipe as an error.
      if (code === "EOF") return 0;
      // Whoever asked has gone, so there is nobody left to answer.
      if (code === "EPIPE") process.exit(1);
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
