// An effect as the game master types it, and as the API takes it.

import { checks } from "../fields.js";

export const STUNS = [["must_parry", "Must parry, rounds"], ["stunned", "Stunned, rounds"], ["no_parry", "No parry, rounds"], ["down", "Down, rounds"]];
const POSTURES = ["standing", "downed", "prone"];
export const SIGNED = { min: -1000 };
// oxlint-disable-next-line unicorn/no-thenable
export const REDRAW = { then() {} };

/** Without its empty parts, and `undefined` if it has no others. */
export function filled(value) {
  if (typeof value !== "object" || value === null) return value === false || value === null ? undefined : value;
  const parts = Object.entries(value)
    .map(([name, part]) => [name, filled(part)])
    .filter(([, part]) => part !== undefined);
  return parts.length ? Object.fromEntries(parts) : undefined;
}

/** A penalty may be typed with its minus or without. */
export function effectOf(typed) {
  const { penalty, ...effect } = filled(typed) ?? {};
  if (penalty) effect.penalties = [{ ...penalty, value: penalty.value && -Math.abs(penalty.value) }];
  return Object.keys(effect).length ? effect : undefined;
}

export const harmFields = (fields, at, bonus = "Attacker’s bonus") => [
  fields.number(`${at}/hits`, "Extra hits"),
  fields.number(`${at}/bleeding`, "Bleeding a round"),
  fields.number(`${at}/dies_in`, "Dies in, rounds", { min: 1 }),
  STUNS.map(([kind, label]) => fields.number(`${at}/stun/${kind}`, label)),
  fields.number(`${at}/penalty/value`, "Penalty", SIGNED),
  fields.number(`${at}/penalty/rounds`, "Penalty, rounds", { min: 1, placeholder: "Until healed" }),
  fields.select(`${at}/posture`, "Posture", [[undefined, "As it is"], ...POSTURES]),
  fields.number(`${at}/attacker_bonus/value`, bonus, SIGNED),
  fields.number(`${at}/attacker_bonus/rounds`, "Bonus, rounds", { min: 1, placeholder: "1" }),
  checks(fields.check(`${at}/knocked_out`, "Knocked out"), fields.check(`${at}/dead`, "Killed")),
];

export const healingFields = (fields, at) => [
  fields.number(`${at}/heals/hits`, "Heals hits"),
  fields.number(`${at}/heals/bleeding`, "Stops bleeding"),
  fields.number(`${at}/heals/stun`, "Relieves stun"),
  fields.number(`${at}/heals/penalties`, "Lifts penalties"),
  fields.number(`${at}/heals/power_points`, "Restores power"),
  checks(fields.check(`${at}/heals/dying`, "Saves from dying"), fields.check(`${at}/heals/knocked_out`, "Wakes")),
];

export const MODIFIED = [["ob", "OB"], ["db", "DB"], "net_roll", "initiative", "maneuver", ["to_be_hit", "Attackers’ OB"]];

export const modifierFields = (fields, at) => [
  fields.number(`${at}/value`, "Modifier", SIGNED),
  fields.select(`${at}/to`, "To", MODIFIED),
  fields.number(`${at}/rounds`, "For rounds", { min: 1, placeholder: "No end" }),
];
