// The adapter of docs/protocol.md: one JSON request a line in, one reply a line out.
import { Adapter } from "./protocol/replies.js";

const options = process.argv.slice(2);
if (options.some((option) => option !== "--explain")) {
  console.error("usage: node adapter.mjs [--explain]");
  console.error("  --explain  add to each reply what happened, and under which rules");
  process.exit(2);
}
const adapter = new Adapter(options.length > 0);

/** @param {string} line */
function answer(line) {
  // Trimming also drops a carriage return and a byte-order mark.
  const request = line.trim();
  if (request) process.stdout.write(`${JSON.stringify(adapter.answer(request))}\n`);
}

// Only a line feed ends a request; a name may hold any other line separator.
let unfinished = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => {
  const lines = `${unfinished}${chunk}`.split("\n");
  unfinished = lines.pop() ?? "";
  for (const line of lines) answer(line);
});
process.stdin.on("end", () => answer(unfinished));
// Whoever asked has gone, so there is nobody left to answer.
process.stdout.on("error", () => process.exit(1));
