// The cells that a round needs from the game master's book.

import { Problem } from "../api.js";
import { tiles } from "../charts.js";
import { h } from "../dom.js";
import { checks, grid } from "../fields.js";
import { number, words } from "../format.js";
import { plain } from "../plain.js";
import { effectOf, harmFields } from "./effect.js";

const CELLS = {
  attack: "The cell: hits and any critical, such as 0, 7 or 16CS, or F for a fumble",
  base: "The cell: a number such as -25, or F for a failure",
  maneuver: "The cell: a percentage, F, or its words",
};
const CALLS = [0, 1, 2];

function kindOf({ key, table, column }) {
  if (key.endsWith("severity")) return "severity";
  if (/(critical\.\d+|fumble|failure)$/.test(key)) return "entry";
  if (table === "maneuver") return "maneuver";
  return /^\d+$/.test(column) ? "attack" : "base";
}

/** Nothing that is left blank is taken for a miss. */
export function readingOf(need, typed, at) {
  const { key } = need;
  const [kind, table_result] = [kindOf(need), typed.table_result?.trim() || undefined];
  if (kind === "severity") {
    const criticals = Object.values(typed.criticals ?? {}).filter(({ severity }) => severity);
    if (!criticals.length) throw Problem.at(`${at}/criticals/0/severity`, "Choose at least one critical.");
    return { key, criticals };
  }
  if (kind !== "entry") {
    if (!table_result) throw Problem.at(`${at}/table_result`, "Type what the cell says.");
    return { key, table_result };
  }
  const effect = effectOf(typed.effect);
  if (Boolean(effect) === Boolean(typed.harmless)) throw Problem.at(`${at}/harmless`, "Either type the entry’s figures, or tick that it has none.");
  return { key, table_result, effect: effect ?? {} };
}

function inputs(kind, fields, at) {
  if (kind === "severity") {
    return CALLS.map((call) => [
      fields.select(`${at}/criticals/${call}/severity`, `Critical ${call + 1}`, [[undefined, "None"], ..."ABCDE"], { half: true }),
      fields.text(`${at}/criticals/${call}/type`, `Table of critical ${call + 1}`, { half: true, placeholder: "such as heat" }),
    ]);
  }
  if (kind !== "entry") return fields.text(`${at}/table_result`, CELLS[kind], { wide: true });
  return [
    harmFields(fields, `${at}/effect`),
    checks(fields.check(`${at}/harmless`, "The entry has no figures to apply")),
    fields.text(`${at}/table_result`, "Its words, if you want them in the log", { wide: true }),
  ];
}

/** The event that waits for a cell. A spell has one for each target. */
function eventOf({ key }, phases) {
  const own = phases.flatMap(({ events }) => events).filter(({ status, actor }) => status === "needs_reading" && key.startsWith(`${actor}.`));
  return own[key.match(/\.target\.(\d+)/)?.[1] ?? 0];
}

export const bookFields = ({ needs, phases }, fields) =>
  needs.map((need, index) => {
    const [kind, at] = [kindOf(need), `/playing/typed/${index}`];
    const column = kind === "attack" ? ["Column, armor type", need.column] : ["Column", words(need.column) || "Your choice"];
    return h(
      "div",
      { class: "matter", "data-pointer": at },
      h("p", null, plain(eventOf(need, phases)?.summary ?? "")),
      tiles([["Table", words(need.table)], column, ...(kind === "severity" ? [] : [["Row", number(need.roll)]])]),
      h("p", { class: "hint" }, `${plain(need.label)}.`),
      grid(inputs(kind, fields, at)),
    );
  });
