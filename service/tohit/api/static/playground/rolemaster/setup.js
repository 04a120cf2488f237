// The controls for one attack.

import { fold } from "../dom.js";
import { checks, grid, group } from "../fields.js";
import { diceAndHouseRules } from "../house-rules.js";
import { AIMS } from "./advice.js";
import { awareness, conditionFields, defenseFields, skillFields, weaponDetails, weaponFields, wornField } from "./form.js";
import { isMissile } from "./shelf.js";
import { tablesGroup } from "./tables.js";

export const setup = (game, fields, session) => [
  attackerGroup(game, fields),
  defenderGroup(game, fields),
  tablesGroup(game, fields, session),
  diceAndHouseRules(game.state, fields),
];

const offense = (game, fields, at) => [weaponFields(game, fields, `${at}/weapon`), skillFields(fields, at)];

const position = (fields, at) => [
  fields.check(`${at}/action/flank`, "On the foe’s flank"),
  fields.check(`${at}/action/rear`, "At the foe’s rear"),
];

const rest = ({ state }, fields, at) => [
  conditionFields(fields, at),
  fields.number(`${at}/action/moved_percent`, "Moved, %", { max: 100 }),
  weaponDetails(fields, `${at}/weapon`),
  wornField(state, fields, at),
  fields.text(`${at}/name`, "Name", { wide: true }),
];

function attackerGroup(game, fields) {
  const at = "/attacker";
  return group(
    "Attacker",
    at,
    grid(
      offense(game, fields, at),
      fields.number(`${at}/action/parry`, "Parry"),
      isMissile(game.state.attacker.weapon) ? fields.number("/range_feet", "Range, feet") : fields.select("/aim", "Advice aims to", AIMS),
      checks(position(fields, at)),
    ),
    fold("more-attacker", { class: "more" }, "More", grid(defenseFields(fields, at), rest(game, fields, at), checks(awareness(fields, at)))),
  );
}

function defenderGroup(game, fields) {
  const at = "/defender";
  return group(
    "Defender",
    at,
    grid(defenseFields(fields, at), fields.number(`${at}/action/parry`, "Parry"), checks(awareness(fields, at))),
    fold("more-defender", { class: "more" }, "More", grid(offense(game, fields, at), rest(game, fields, at), checks(position(fields, at)))),
  );
}
