// The controls for choosing a pack and loading files, and where each table in use comes from.

// A field's `then` is no promise.
/* oxlint-disable no-thenable */

import { badge, fold, h } from "../dom.js";
import { fieldsFor, grid, group } from "../fields.js";
import { importReport } from "../files.js";
import { words } from "../format.js";
import { write } from "../pointer.js";
import { folded, inUse, lookUps, questionsAbout } from "./uses.js";

/** A menu of tables. The one named `current` stays in it even when it is gone, so that nothing takes its place. */
export function tableChoices(tables, current) {
  const isCurrent = ({ name }) => current && folded(name) === folded(current);
  const choice = (table) => [isCurrent(table) ? current : table.name, words(table.name) + (table.file ? ` (${table.file})` : "")];
  return [...(current && !tables.some(isCurrent) ? [[current, `${words(current)} (no table)`]] : []), ...tables.map(choice)];
}

/** An answer's `sources`, by the file or pack that they were read from. */
export function sourcesView(sources) {
  const told = ({ kind, table }) => (kind === "attack" || folded(kind) === folded(table) ? table : `${table} (${kind})`).replaceAll("_", " ");
  const line = ([pack, tables]) => h("li", null, h("b", null, pack), tables[0].official ? ": " : " (unofficial): ", tables.map(told).join(", "));
  return sources?.length > 0 && h("ul", { class: "hint sources", "aria-label": "Tables read" }, [...Map.groupBy(sources, ({ pack }) => pack)].map(line));
}

/** `optional` offers no served pack at all. */
export function tablesGroup({ shelf, state }, fields, session, { optional = false } = {}) {
  const chosen = shelf.served.find(({ name }) => name === state.pack);
  const packs = [
    ...(optional ? [[undefined, "None: only your files, or the book"]] : []),
    ...(state.pack && !chosen ? [[state.pack, `${state.pack} (no longer served)`]] : []),
    ...shelf.served.map(({ name, official }) => [name, official ? name : `${name} (unofficial)`]),
  ];
  const atHand = shelf.contents(state.pack);
  return group(
    "Tables",
    "/pack",
    grid(fields.select("/pack", shelf.files.length ? "Pack, for what your files lack" : "Pack", packs, { wide: true, then() {} })),
    chosen && h("p", { class: "hint" }, !chosen.official && [badge("Unofficial", "warn"), " "], chosen.description),
    fields.file("/pack/file", "Load your own tables: CSV, text, xlsx, ods", { multiple: true }),
    shelf.files.map((loaded, index) =>
      h(
        "div",
        { class: "loaded" },
        h(
          "header",
          null,
          h("b", null, loaded.file),
          fields.button(`remove-table-${index}`, "Remove", () => shelf.remove(loaded), { "aria-label": `Remove ${loaded.file}` }),
        ),
        questions(shelf, index, questionsAbout(loaded, atHand), session),
        overruled(loaded, shelf.files.slice(0, index)),
        importReport(`table-warnings-${index}`, loaded.summary, loaded.warnings.map(placed)),
      ),
    ),
  );
}

/** The answers belong to the file, and not to a view's state, so they have fields of their own. */
function questions(shelf, index, asked, session) {
  const loaded = shelf.files[index];
  const answers = {};
  const fields = fieldsFor(answers, session.edited.bind(session));
  const menus = asked.map(({ question, label, choices, why }, number) => {
    const pointer = `/pack/uses/${index}/${number}`;
    write(answers, pointer, loaded.uses[question]);
    const menu = fields.select(pointer, label, choices, { wide: true, then: (answer) => shelf.use(loaded, question, answer) });
    return [why && h("p", { class: "question span" }, why), menu];
  });
  // A file's own few questions stay in sight. A whole pack's are folded, unless one of them needs an answer.
  if (loaded.contents.attack_tables.length + loaded.contents.critical_tables.length <= 1 && asked.length <= 2) return grid(menus);
  return fold(`table-uses-${folded(loaded.file)}`, { class: "more", open: asked.some(({ why }) => why) }, "What its tables are used as", grid(menus));
}

function overruled(loaded, newer) {
  const own = lookUps(inUse(loaded).pack);
  return newer.map((other) => {
    const theirs = new Set(lookUps(inUse(other).pack).map(folded));
    const lost = own.filter((table) => theirs.has(folded(table)));
    return lost.length > 0 && h("p", { class: "question" }, `${other.file} is newer, and is read instead for ${lost.join(", ")}.`);
  });
}

function placed({ table, row, column, detail }) {
  const place = [table, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(", ");
  return place ? `${place}: ${detail}` : detail;
}
