// The adapter of docs/protocol.md: one JSON request a line in, one reply a line out.
import { readLines, writeLine } from "./protocol/lines.js";
import { Adapter } from "./protocol/replies.js";

const options = process.argv.slice(2);
if (options.some((option) => option !== "--explain")) {
  console.error("usage: node adapter.mjs [--explain]");
  console.error("  --explain  add to each reply what happened, and under which rules");
  process.exit(2);
}
const under = options.length > 0 ? (await import("./protocol/under.js")).readUnder() : null;
const adapter = new Adapter(under);

for (const line of readLines()) {
  // Trimming also drops a carriage return and a byte-order mark.
  const request = line.trim();
  if (request) writeLine(JSON.stringify(adapter.answer(request)));
}
