// What a BattleTech roll did.

import { h } from "../dom.js";
import { die } from "../log.js";
import { ruleButton, ruleList } from "../rules.js";

const damageDone = (events) => events.length > 0 && [h("h4", null, "Damage"), ruleList(events, "events")];

export function salvoStory({ targets: [{ shots, events }], events: own }) {
  const line = (shot) =>
    h("li", { class: shot.hit ? "hit" : "miss" }, die(shot.roll ?? "–"), ruleButton(shot.rule, null, shot.summary));
  return [h("ul", { class: "rolls" }, shots.map(line)), damageDone([...events, ...own])];
}

export function physicalStory({ hit, roll, to_hit, events, notes }) {
  const verdict = `${hit ? "A hit" : "A miss"}${roll === null ? ", with no roll" : `, needing ${to_hit.total}`}.`;
  return [
    h("ul", { class: "rolls" }, h("li", { class: hit ? "hit" : "miss" }, die(roll ?? "–"), verdict)),
    damageDone(events),
    ruleList(notes),
  ];
}
