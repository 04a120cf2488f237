// A round, told phase by phase.

import { ledger } from "../breakdown.js";
import { badge, fold, h } from "../dom.js";
import { plain } from "../plain.js";
import { attackStory } from "../rolemaster/story.js";
import { ruleButton, ruleList } from "../rules.js";

/** An entry of the log: a round, or an effect between two. */
export function story({ phases = [], notes, remarks = [], sources = [] }, id) {
  const unofficial = new Set(sources.filter(({ official }) => !official).map(({ pack }) => pack));
  return [
    phases.map((phase) => phaseStory(phase, `${id}-${phase.number}`)),
    notes?.length > 0 && [h("h4", null, "For the game master"), ruleList(notes)],
    remarks.length > 0 && h("ul", { class: "hint turns" }, remarks.map((line) => h("li", null, line))),
    unofficial.size > 0 && h("p", { class: "hint" }, badge("Unofficial", "warn"), ` Read from: ${[...unofficial].join(", ")}.`),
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
  const { kind, status, summary, rule, reasons, notes, ob, db, initiative, resistance } = event;
  const tone = status === "not_allowed" ? "refused" : ["dead", "unconscious"].includes(kind) ? "fall" : "";
  const isAttack = kind === "attack" || kind === "spell_attack";
  const ledgers = [
    ledger(`${id}-ob`, "Offensive bonus", ob),
    ledger(`${id}-db`, "Defensive bonus", db),
    ledger(`${id}-initiative`, "Initiative", initiative),
    !isAttack && ledger(`${id}-net`, "Net roll", event.net_roll),
  ].filter(Boolean);
  if (!ledgers.length && !reasons.length) {
    return h("div", { class: `event ${tone}` }, ruleButton(rule, { id }, plain(summary)), ruleList(notes));
  }
  return fold(
    id,
    { class: `event ${tone} ${isAttack && status === "resolved" ? "blow" : ""}` },
    h("span", null, plain(summary)),
    ruleList(reasons, "refused"),
    h("div", { class: "pair" }, ledgers),
    isAttack && event.net_roll ? attackStory({ ...event, sources: [] }, id) : ruleList(notes),
    resistance &&
      h("div", { class: "pair" }, ledger(`${id}-resists`, "Resistance roll", resistance.net_roll), ledger(`${id}-needs`, "Needed to resist", resistance.needed)),
  );
}
