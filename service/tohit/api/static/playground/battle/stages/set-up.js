// Before the fight: the edition, the board, and who stands where.

import { EDITIONS } from "../../battletech/hangar.js";
import { announce, fold, h } from "../../dom.js";
import { grid, group } from "../../fields.js";
import { importReport } from "../../files.js";
import { count } from "../../format.js";
import { ruleList } from "../../rules.js";
import { checkForces, enlist, redeploy, TEAMS } from "../forces.js";
import { FACINGS } from "../map/hexes.js";
import { chosenOf, compass, emblem, option, statusCard, switchBoxes } from "../parts.js";

export const request = () => ({ through: "next_move" });

export function actions(battle) {
  const begin = () => {
    checkForces(battle.state);
    battle.boards.keep(battle.boards.find(battle.state.board));
    return battle.send();
  };
  return [{ id: "go", label: "Begin", title: "Begin the fight, and roll initiative", primary: true, run: () => battle.step("beginning the fight", begin) }];
}

const entryOf = (battle) => chosenOf(battle, battle.state.units);

export function choose(battle, hex) {
  const [there, entry] = [battle.nextIn(hex), entryOf(battle)];
  if (there || !entry) return battle.select(there);
  entry.position.hex = hex;
  announce(`${battle.chosen.name} stands in ${hex}.`);
  return battle.edited(`placing ${battle.chosen.name}`);
}

function face(battle, facing) {
  entryOf(battle).position.facing = facing;
  announce(`${battle.chosen.name} faces ${FACINGS[facing]}.`);
  battle.edited(`turning ${battle.chosen.name}`);
}

export function turn(battle, by) {
  if (entryOf(battle)) face(battle, (entryOf(battle).position.facing + by + 6) % 6);
}

export function form(battle, fields) {
  const { summary, warnings } = battle.boards.find(battle.state.board);
  const boards = battle.boards.all.map(({ key, board }) => [key, `${board.name}, ${board.width} × ${board.height}`]);
  return [
    TEAMS.map((team) => force(battle, fields, team)),
    group(
      "Board and rules",
      "/board-file",
      // oxlint-disable-next-line no-thenable
      grid(fields.select("/board", "Board", boards, { wide: true, then: () => redeploy(battle) }), fields.select("/edition", "Edition", EDITIONS, { wide: true })),
      fields.file("/board-file", "Load a .board file"),
      summary && importReport("board-warnings", summary, warnings),
    ),
  ];
}

function force(battle, fields, team) {
  const { state, hangar, passing } = battle;
  const pointer = `/forces/${team}`;
  // What the menu shows is no step until it is added.
  const wanted = (passing.wanted ??= {});
  const keys = hangar.choices.map(([key]) => key);
  const menu = h(
    "select",
    { id: `model-${team}`, "aria-label": `A unit for ${team}`, onchange: ({ target }) => (wanted[team] = target.value) },
    hangar.choices.map(([key, label]) => h("option", { value: key, selected: key === wanted[team] }, label)),
  );
  const add = () => (passing.chosen = enlist(battle, team, keys.includes(wanted[team]) ? wanted[team] : keys[0]).id);
  const { units } = battle;
  return group(
    team,
    pointer,
    state.units.map((entry, index) => entry.team === team && unitRow(battle, fields, units[index], index)),
    h("div", { class: "adder" }, h("div", { class: "field" }, menu), fields.button(`add-${team}`, "Add", add, { "aria-label": `Add to ${team}` })),
    fields.file(`${pointer}/file`, `Load .mtf or .blk files for ${team}`, { multiple: true }),
  );
}

function unitRow(battle, fields, unit, index) {
  const { state, hangar } = battle;
  const [entry, at] = [state.units[index], `/units/${index}`];
  const { unit: whole, summary, warnings } = hangar.model(entry.model);
  const isChosen = entry === entryOf(battle);
  const skill = (name, label) => fields.number(`${at}/${name}`, label, { placeholder: whole[name] ?? "Average" });
  const title = [emblem(unit), h("span", null, unit.name, " ", h("small", null, `in ${entry.position.hex}`))];
  return h(
    "div",
    { class: "recruit", "data-pointer": at },
    h(
      "div",
      { class: "adder" },
      option(`pick-${unit.id}`, isChosen, () => battle.select(unit), title),
      fields.button(`remove-${unit.id}`, "×", () => state.units.splice(index, 1), { "aria-label": `Remove ${unit.name}`, title: "Remove" }),
    ),
    isChosen && [
      grid(
        fields.text(`${at}/name`, "Name", { wide: true, placeholder: whole.name }),
        skill("gunnery", "Gunnery"),
        skill("piloting", "Piloting"),
        fields.number(`${at}/position/elevation`, "Height", { placeholder: "Ground" }),
      ),
      compass(entry.position.facing, (facing) => face(battle, facing)),
    ],
    summary && (isChosen || warnings.length > 0) && fold(`file-${unit.id}`, { class: "more", open: warnings.length > 0 }, "From its file", importReport(`warnings-${unit.id}`, summary, warnings)),
  );
}

export async function panel(battle, fields) {
  const unit = chosenOf(battle, battle.units);
  if (!unit) return { headline: "Add units to both forces.", content: null };
  // The trial names any field at fault by its place in the game, so it goes first.
  const { notes } = await battle.tryOut({ through: "initiative" });
  const status = await battle.ask("unit-status", { unit });
  const sizes = TEAMS.map((team) => `${count(battle.state.units.filter((each) => each.team === team).length, "unit")} for ${team}`);
  const index = battle.state.units.findIndex(({ id }) => id === unit.id);
  return {
    headline: `${sizes.join(", ")}. Begin, or choose a hex to place ${unit.name}.`,
    content: [ruleList(notes), battle.card(unit, "inspected", true), statusCard(unit, status, switchBoxes(fields, `/units/${index}`, unit, status))],
  };
}
