// The controls for a BattleTech attack.
// A field’s `then` is no promise.
/* oxlint-disable no-thenable */

import { byId, fold, h } from "../dom.js";
import { checks, fieldId, grid, group } from "../fields.js";
import { importReport } from "../files.js";
import { diceAndHouseRules } from "../house-rules.js";
import { EDITIONS } from "./hangar.js";
import { deploy, isUntouched } from "./sides.js";
import { weaponsGroup } from "./weapons.js";

const ATTACKS = [
  ["weapons", "Weapon fire"], "punch", "kick", "club", "hatchet", "sword", "push", "charge", "death_from_above",
  "accidental_fall", "stomp", "ram", "thrash",
];
const ARMS = ["right_arm", "left_arm"];
const LEGS = ["right_leg", "left_leg"];
const LIMBS = { punch: ARMS, hatchet: ARMS, sword: ARMS, kick: LEGS, stomp: LEGS };
const MOVEMENTS = [[undefined, "Not given"], "stationary", "walked", "ran", "jumped"];

export const form = (game, fields) => [
  attackGroup(game, fields),
  unitGroup(game, fields, "attacker", "Attacker"),
  unitGroup(game, fields, "target", "Target"),
  game.isFiring && weaponsGroup(game, fields),
  diceAndHouseRules(game.state, fields),
];

function attackGroup({ state, isFiring }, fields) {
  const limbs = LIMBS[state.attack];
  const side = fields.select("/side", "Side struck", ["front", "left", "right", "rear"]);
  const fire = [
    fields.number("/range", "Range, hexes"),
    side,
    fields.select("/arc", "Firing arc", ["forward", "left", "right", "rear"]),
    fields.number("/intervening/light_woods", "Light woods", { placeholder: "0 between" }),
    fields.number("/intervening/heavy_woods", "Heavy woods", { placeholder: "0 between" }),
    fields.check("/partial_cover", "Partial cover"),
  ];
  const blow = [
    side,
    fields.number("/elevation", "Target’s level", { min: -100, placeholder: "0: the same" }),
    limbs && fields.select("/limb", "Limb", [[undefined, "Default"], ...limbs]),
  ];
  return group(
    "Attack",
    "/attack",
    grid(
      fields.select("/attack", "Kind of attack", ATTACKS, { half: true, then: () => delete state.limb }),
      fields.select("/edition", "Edition", EDITIONS, { half: true, then: () => delete state.extra }),
      isFiring ? fire : blow,
    ),
  );
}

/** The menu changes the unit at once if that loses nothing, and otherwise offers a button. */
function modelMenu({ state, hangar }, fields, side) {
  const field = () => deploy(state, side, hangar.model(state.models[side]));
  const then = () => isUntouched(state, side, hangar.model(state.fielded[side])) && field();
  return [
    fields.select(`/models/${side}`, "Unit", hangar.choices, { wide: true, quiet: true, then }),
    state.models[side] !== state.fielded[side] &&
      h(
        "div",
        { class: "adder span" },
        h("p", { class: "hint field", role: "status" }, `${state[side].name ?? `The ${side}`} is still in play, as you left it.`),
        fields.button(`replace-${side}`, "Replace it", () => {
          field();
          queueMicrotask(() => byId(fieldId(`/models/${side}`)).focus());
        }),
      ),
  ];
}

function unitGroup(game, fields, side, title) {
  const at = (name) => `/${side}/${name}`;
  const { summary, warnings } = game.hangar.model(game.state.fielded[side]);
  const all = {
    gunnery: fields.number(at("gunnery"), "Gunnery", { placeholder: "Average" }),
    piloting: fields.number(at("piloting"), "Piloting", { placeholder: "Average" }),
    movement: fields.select(at("movement"), "Movement", MOVEMENTS),
    hexes: fields.number(at("hexes_moved"), "Hexes moved"),
    terrain: fields.select(at("terrain"), "Standing in", ["clear", "light_woods", "heavy_woods", "water"]),
    heat: fields.number(at("heat"), "Heat"),
  };
  const attacking = game.isFiring ? ["gunnery", "movement", "heat"] : ["piloting", "movement", "hexes"];
  const first = side === "attacker" ? attacking : ["movement", "hexes", "terrain"];
  const rest = Object.keys(all).filter((name) => !first.includes(name));
  return group(
    title,
    `/${side}`,
    grid(modelMenu(game, fields, side), first.map((name) => all[name])),
    fold(
      `more-${side}`,
      { class: "more" },
      "More",
      grid(
        rest.map((name) => all[name]),
        fields.text(at("name"), "Name", { wide: true }),
        checks(
          fields.check(at("prone"), "Prone"),
          fields.check(at("immobile"), "Immobile"),
          fields.check(at("shutdown"), "Shut down"),
          fields.check(at("skidding"), "Skidding"),
        ),
      ),
    ),
    fields.file(at("file"), "Load an .mtf or .blk file"),
    summary && importReport(`warnings-${side}`, summary, warnings),
  );
}
