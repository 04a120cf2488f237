// Wounds as badges. A combatant and a critical's effect name them alike.

import { badge } from "../dom.js";
import { count, signed, words } from "../format.js";

const STUNS = { must_parry: "Must parry", stunned: "Stunned", no_parry: "Stunned, no parry", down: "Down" };

const lasting = (text, rounds) => (rounds ? `${text}: ${count(rounds, "round")}` : text);

export function woundsOf({ dead, dies_in, stun, bleeding, penalties, posture }) {
  if (dead) return badge("Dead", "bad");
  return [
    dies_in > 0 && badge(`Dies in ${count(dies_in, "round")}`, "bad"),
    Object.entries(STUNS).map(([kind, text]) => stun?.[kind] > 0 && badge(lasting(text, stun[kind]), "warn")),
    bleeding > 0 && badge(`Bleeding ${bleeding} a round`, "warn"),
    penalties?.map(({ value, rounds }) => badge(lasting(signed(value), rounds), value < 0 ? "warn" : "")),
    posture && posture !== "standing" ? badge(words(posture), "warn") : null,
  ];
}
