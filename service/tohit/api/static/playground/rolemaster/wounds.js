// Wounds as badges. A combatant and a critical's effect name them alike.

import { meter } from "../charts.js";
import { badge, h } from "../dom.js";
import { count, signed, words } from "../format.js";

const STUNS = { must_parry: "Must parry", stunned: "Stunned", no_parry: "Stunned, no parry", down: "Down" };

const lasting = (text, rounds) => (rounds ? `${text}: ${count(rounds, "round")}` : text);

export function woundsOf({ dead, dies_in, knocked_out, stun, bleeding, penalties, posture }) {
  if (dead) return badge("Dead", "bad");
  return [
    dies_in > 0 && badge(`Dies in ${count(dies_in, "round")}`, "bad"),
    knocked_out && badge("Knocked out", "bad"),
    Object.entries(STUNS).map(([kind, text]) => stun?.[kind] > 0 && badge(lasting(text, stun[kind]), "warn")),
    bleeding > 0 && badge(`Bleeding ${bleeding} a round`, "warn"),
    penalties?.map(({ value, rounds }) => badge(lasting(signed(value), rounds), value < 0 ? "warn" : "")),
    posture && posture !== "standing" ? badge(words(posture), "warn") : null,
  ];
}

/** All that an effect does, apart from its conditional branches. */
export function effectBadges(effect) {
  const { hits, attacker_bonus: bonus, heals } = effect;
  const healed = ([part, amount]) => amount > 0 && badge(`Heals ${part.replace("_", " ")}${amount === true ? "" : `: ${amount}`}`);
  return [
    hits > 0 && badge(`+${count(hits, "hit")}`),
    woundsOf(effect),
    bonus && badge(lasting(`Attacker ${signed(bonus.value)}`, bonus.rounds)),
    Object.entries(heals ?? {}).map(healed),
  ];
}

export function health(combatant) {
  const { max, taken = 0 } = combatant.hits ?? {};
  const left = Math.min(Math.max(1 - taken / max, 0), 1);
  return [
    max > 0 && meter(left, left > 0.5 ? "health" : "health low"),
    h("p", { class: "hits" }, max > 0 ? `${taken} of ${max} hits taken` : `${count(taken, "hit")} taken`),
    h("span", { class: "conditions" }, taken > max && max > 0 && !combatant.dead && badge("Unconscious", "bad"), woundsOf(combatant)),
  ];
}
