// The controls for a Rolemaster attack.

import { fold } from "../dom.js";
import { checks, grid, group } from "../fields.js";
import { words } from "../format.js";
import { diceAndHouseRules } from "../house-rules.js";
import { AIMS } from "./advice.js";
import { isMissile, tablesGroup } from "./tables.js";

const NONE = [undefined, "None"];
const PROFESSIONS = ["other", "fighter", "thief", "rogue", "warrior_monk", "monk", "ranger", "bard"];
const KINDS = ["one_handed", "two_handed", "pole_arm", "main_gauche", "natural", "bow", "sling", "thrown", "improvised", "none"];
const SIGNED = { min: -1000 };

export const form = (game, fields) => [
  attackerGroup(game, fields),
  defenderGroup(game, fields),
  tablesGroup(game, fields),
  diceAndHouseRules(game.state, fields),
];

function offense(game, fields, side) {
  const at = (name) => `/${side}/${name}`;
  const { weapon } = game.state[side];
  const tables = game.shelf.attackTables(game.state.pack).map(({ name }) => name);
  const held = tables.includes(weapon.table) ? [] : [[weapon.table, `${words(weapon.table)} (no table)`]];
  const caps = game.shelf.table(game.state.pack, weapon.table)?.size_caps ?? [];
  const sizes = [[undefined, "Any"], ...caps.map(({ size, max_result }) => [max_result, words(size)])];
  return [
    fields.select(at("weapon/table"), "Weapon", [...held, ...tables], { half: true, then: (name) => game.arm(side, name) }),
    fields.select(at("weapon/kind"), "Kind", KINDS, { half: true, then() {} }),
    fields.number(at("weapon/ranks"), "Skill ranks"),
    fields.number(at("weapon/quality"), "Weapon bonus", SIGNED),
    fields.number(at("weapon/ob"), "Or a final OB", SIGNED),
    fields.select(at("profession"), "Profession", PROFESSIONS),
    fields.number(at("level"), "Level"),
    weapon.kind === "bow" || weapon.kind === "sling"
      ? fields.number(at("bonuses/agility"), "Agility bonus", SIGNED)
      : fields.number(at("bonuses/strength"), "Strength bonus", SIGNED),
    caps.length > 0 && fields.select(at("weapon/max_result"), "Attack size", sizes),
  ];
}

function defense(fields, side) {
  const at = (name) => `/${side}/${name}`;
  return [
    fields.number(at("armor/type"), "Armor type", { min: 1, max: 20, placeholder: "1" }),
    fields.number(at("bonuses/quickness"), "Quickness bonus", SIGNED),
    fields.select(at("shield"), "Shield", [NONE, "target", "normal", "full", "wall"]),
    fields.select(at("cover"), "Cover", [NONE, "half_soft", "full_soft", "half_hard", "full_hard"]),
    fields.select(at("posture"), "Posture", ["standing", "downed", "prone"]),
  ];
}

function condition(fields, side) {
  const at = (name) => `/${side}/${name}`;
  return [
    fields.number(at("armor/quality"), "Armor bonus", SIGNED),
    fields.number(at("db"), "Or a final DB", SIGNED),
    fields.select(at("size"), "Size", ["normal", "large", "super_large"]),
    fields.number(at("hits/max"), "Hits, at most", { min: 1 }),
    fields.number(at("hits/taken"), "Hits taken"),
    fields.number(at("stun/stunned"), "Rounds stunned"),
    fields.number(at("action/moved_percent"), "Moved, %", { max: 100 }),
    fields.number(at("weapon/fumble_range"), "Fumble range", { placeholder: "The table’s" }),
    fields.select(at("weapon/material"), "Material", ["normal", "magic", "mithril", "holy", "slaying"]),
    fields.text(at("name"), "Name", { wide: true }),
  ];
}

const awareness = (fields, side) => [
  fields.check(`/${side}/surprised`, "Surprised"),
  fields.check(`/${side}/aware`, "Aware of the fight", { otherwise: true }),
];

function attackerGroup(game, fields) {
  const { attacker } = game.state;
  return group(
    "Attacker",
    "/attacker",
    grid(
      offense(game, fields, "attacker"),
      fields.number("/attacker/action/parry", "Parry"),
      isMissile(attacker.weapon) ? fields.number("/range_feet", "Range, feet") : fields.select("/aim", "Advice aims to", AIMS),
      checks(fields.check("/flank", "From the flank"), fields.check("/rear", "From the rear")),
    ),
    fold(
      "more-attacker",
      { class: "more" },
      "More",
      grid(defense(fields, "attacker"), condition(fields, "attacker"), checks(awareness(fields, "attacker"))),
    ),
  );
}

function defenderGroup(game, fields) {
  return group(
    "Defender",
    "/defender",
    grid(defense(fields, "defender"), fields.number("/defender/action/parry", "Parry"), checks(awareness(fields, "defender"))),
    fold("more-defender", { class: "more" }, "More", grid(offense(game, fields, "defender"), condition(fields, "defender"))),
  );
}
