import { readFileSync } from "node:fs";

const HAPPENINGS = new URL("../../../spec/happenings.yaml", import.meta.url);

/**
 * The clauses and rulings behind each happening. The adapter runs with nothing installed, so it
 * picks out the two fields, which hold only ids, and does not parse the YAML.
 * @returns {Map<string, string[]>}
 */
export function readUnder() {
  const entries = readHappenings().replace(/#.*/g, "").split(/^- /m).slice(1);
  return new Map(entries.map((entry) => [ids(entry, "what").join(), ids(entry, "under")]));
}

/**
 * @param {string} entry
 * @param {string} field
 */
function ids(entry, field) {
  const value = new RegExp(`^(?:  )?${field}:(.*?)^  \\w+:`, "ms").exec(entry)?.[1];
  return value?.match(/\w[\w.-]*/g) ?? [];
}

function readHappenings() {
  try {
    return readFileSync(HAPPENINGS, "utf8");
  } catch (error) {
    console.error(`--explain needs spec/happenings.yaml, so run it in a checkout. ${error}`);
    return process.exit(2);
  }
}
