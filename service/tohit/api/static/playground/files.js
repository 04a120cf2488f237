// Files dropped on the page, and what their import had to say.

import { fold, h } from "./dom.js";
import { count } from "./format.js";
import { plain } from "./plain.js";

/** Calls `load(files, pointer)` with the pointer of the group that they fell on, if any. */
export function acceptDrops(load) {
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  const hint = (on) => document.body.classList.toggle("dropping", on);
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint(true);
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || hint(false));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint(false);
    const place = event.target.closest?.("fieldset, [data-side]");
    load([...event.dataTransfer.files], place?.dataset.side ?? place?.dataset.pointer ?? "");
  });
}

export async function isUnitFile(file) {
  if (/\.(mtf|blk)$/i.test(file.name)) return true;
  const start = await file.slice(0, 4096).text().catch(() => "");
  return /^\s*((chassis|mass) *:|<(blockversion|unittype)>)/im.test(start);
}

export async function isBoardFile(file) {
  if (/\.board$/i.test(file.name)) return true;
  return /^\s*size +\d+ +\d+\s*$/im.test(await file.slice(0, 4096).text().catch(() => ""));
}

/** `warnings` are lines of text. */
export const importReport = (id, summary, warnings) =>
  h(
    "div",
    { class: "report" },
    h("p", null, plain(summary)),
    warnings.length > 0 &&
      fold(
        id,
        { open: true },
        count(warnings.length, "warning"),
        h("ul", { tabindex: 0, "aria-label": "Warnings" }, warnings.map((warning) => h("li", null, plain(warning)))),
      ),
  );
