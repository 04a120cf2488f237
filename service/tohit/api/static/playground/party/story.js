// A round, told phase by phase.

import { ledger } from "../breakdown.js";
import { fold, h } from "../dom.js";
import { plain } from "../plain.js";
import { attackStory } from "../rolemaster/story.js";
import { sourcesView } from "../rolemaster/tables.js";
import { ruleButton, ruleList } from "../rules.js";

/** An entry of the log: a round, or an effect between two. */
export function story({ phases = [], notes, remarks = [], sources }, id) {
  return [
    phases.map((phase) => phaseStory(phase, `${id}-${phase.number}`)),
    notes?.length > 0 && [h("h4", null, "For the game master"), ruleList(notes)],
    remarks.length > 0 && h("ul", { class: "hint turns" }, remarks.map((line) => h("li", null, line))),
    sourcesView(sources),
  ];
}

const phaseStory = ({ number, name, rule, events }, id) =>
  h(
    "section",
    { class: "phase" },
    h("h4", null, ruleButton(rule, { id }, `${number}. ${name}`)),
    events.map((event, index) => eventStory(event, `${id}-${index}`)),
  );

function eventStory(event, id) {
  const { kind, status, summary, rule, reasons, notes, ob, net_roll, initiative, resistance } = event;
  const tone = status === "not_allowed" ? "refused" : ["dead", "unconscious"].includes(kind) ? "fall" : ob ? "blow" : "";
  if (!(ob || net_roll || initiative || reasons.length)) {
    return h("div", { class: `event ${tone}` }, ruleButton(rule, { id }, plain(summary)), ruleList(notes));
  }
  return fold(
    id,
    { class: `event ${tone}` },
    h("span", null, plain(summary)),
    ledger(`${id}-initiative`, "Initiative", initiative),
    // A base spell's cell is no count of hits: it is a line of the resistance roll.
    attackStory(resistance ? { ...event, result: null } : event, id),
    resistance && [ledger(`${id}-resists`, "Resistance roll", resistance.net_roll), ledger(`${id}-needs`, "Needed to resist", resistance.needed)],
  );
}
