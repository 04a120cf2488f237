// What a BattleTech roll did.

import { h } from "../dom.js";
import { die } from "../log.js";
import { ruleButton, ruleList } from "../rules.js";

/** Each unit's id is the name of its side. */
function damageDone(events) {
  const sideOf = (event) => event.target ?? event.actor ?? "target";
  return ["target", "attacker"].map((side) => {
    const own = events.filter((event) => sideOf(event) === side);
    return own.length > 0 && h("div", { "data-events": side }, h("h4", null, `The ${side}`), ruleList(own));
  });
}

export function salvoStory({ targets: [{ shots, events }], events: own }) {
  const line = (shot) =>
    h("li", { class: shot.hit ? "hit" : "miss" }, die(shot.roll ?? "–"), ruleButton(shot.rule, null, shot.summary));
  return [h("ul", { class: "rolls" }, shots.map(line)), damageDone([...events, ...own])];
}

export function physicalStory({ hit, roll, to_hit, events, notes }) {
  const verdict = `${hit ? "A hit" : "A miss"}${roll === null ? ", with no roll" : `, needing ${to_hit.total}`}.`;
  return [
    h("ul", { class: "rolls" }, h("li", { class: hit ? "hit" : "miss" }, die(roll ?? "–"), h("span", null, verdict))),
    damageDone(events),
    ruleList(notes),
  ];
}
