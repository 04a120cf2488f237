// A request as a command for a POSIX shell.

import { urlOf } from "./api.js";
import { apiKey } from "./api-key.js";
import { byId } from "./dom.js";

const WIDTH = 100;
const UNPRINTABLE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON with whatever fits on one line kept there. Null means absent, and is left out. */
function layOut(value, indent = "") {
  const flat = JSON.stringify(value, (_, each) => each ?? undefined);
  if (typeof value !== "object" || indent.length + flat.length <= WIDTH) return flat;
  const inner = `${indent}  `;
  if (Array.isArray(value)) return `[\n${value.map((each) => inner + layOut(each, inner)).join(",\n")}\n${indent}]`;
  const fields = Object.entries(value)
    .filter(([, each]) => each != null)
    .map(([name, each]) => `${inner}${JSON.stringify(name)}: ${layOut(each, inner)}`);
  return `{\n${fields.join(",\n")}\n${indent}}`;
}

// The shell expands nothing in a quoted here-document, and unlike an argument it can hold a whole pack.
// No line of JSON is the bare word that ends it.
function command({ path, body }) {
  const options = [
    `curl ${quoted(urlOf(path))}`,
    "-H 'Content-Type: application/json'",
    ...(apiKey() ? ['-H "X-API-Key: $API_KEY"'] : []),
    "--data-binary @- <<'JSON'",
  ];
  return `${options.join(" \\\n  ")}\n${layOut(body).replace(UNPRINTABLE, escaped)}\nJSON\n`;
}

export async function copyAsCurl(request) {
  const text = byId("curl-text");
  const status = byId("curl-status");
  const key = apiKey() ? " Set API_KEY to your key before you run it." : "";
  text.value = command(request);
  status.textContent = "";
  byId("curl-dialog").showModal();
  text.setSelectionRange(0, 0);
  text.scrollTop = 0;
  try {
    await navigator.clipboard.writeText(text.value);
    status.textContent = `Copied to the clipboard.${key}`;
  } catch {
    // Only HTTPS and localhost pages have a clipboard.
    text.select();
    status.textContent = `The command is selected: copy it from here.${key}`;
  }
}
