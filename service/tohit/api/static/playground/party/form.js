// The first column: what a halted round waits for, each side's declarations, and the game master's tools.

import { fold, h } from "../dom.js";
import { grid, group } from "../fields.js";
import { count } from "../format.js";
import { diceAndHouseRules } from "../house-rules.js";
import { tablesGroup } from "../rolemaster/tables.js";
import { bookFields } from "./book.js";
import { declarations } from "./declarations.js";
import { harmFields, healingFields } from "./effect.js";
import { add, copy, idOf, namesOf, remove, SIDES } from "./fighters.js";
import { judgingFields } from "./judging.js";
import { optionsGroup } from "./options.js";
import { sheet } from "./sheet.js";

export function form(view, fields, session) {
  const { state } = view;
  const { playing } = state;
  const scene = { view, state, fields, session, names: namesOf(state) };
  return [
    playing && halt(scene),
    (!playing || playing.so_far) && Object.keys(SIDES).map((side) => sideForm(scene, side)),
    state.fighters.length > 0 && ruling(scene),
    !playing && optionsGroup(state, fields),
    !playing && [tablesGroup(view, fields, session, { optional: true }), !state.pack && fromTheBook(), diceAndHouseRules(state, fields)],
  ];
}

const fromTheBook = () =>
  h("p", { class: "cut" }, "The round asks you for each cell that no file has. Give each weapon its fumble range and each armor its penalties, under Sheet: without a table they count as none.");

function halt({ view, state, fields, session, names }) {
  const { playing, round } = state;
  const [title, content] = playing.matter
    ? ["A ruling is needed", judgingFields(playing, fields, names)]
    : playing.needs
      ? ["Open the book", bookFields(playing, fields)]
      : ["The arrows have landed", h("p", null, "Declare each melee below, now that you know how everyone stands.")];
  const goOn = h("button", { id: "go-on", type: "button", class: "primary", onclick: () => view.advance(session) }, "Go on with the round");
  const fixed = h("p", { class: "hint" }, "Sheets and rules stay as they were until the round ends, or is abandoned.");
  const box = group(`Round ${round}: ${title}`, "/playing", content, !playing.so_far && goOn, fixed);
  box.id = "halt";
  return box;
}

function sideForm(scene, side) {
  const { view, state, fields } = scene;
  const [table] = view.shelf.weaponTables(state.pack);
  const enlist = () => add(state, side, { table: table?.name });
  return h(
    "section",
    { class: "stack", "aria-label": SIDES[side] },
    h("h3", { class: "banner" }, SIDES[side], !state.playing && fields.button(`add-${side}`, side === "party" ? "Add a companion" : "Add a foe", enlist)),
    state.fighters.map((fighter, index) => fighter.side === side && fighterForm(scene, fighter, index)),
  );
}

function fighterForm(scene, fighter, index) {
  const { state, fields, names } = scene;
  const id = idOf(fighter);
  const name = names.get(id);
  const declared = state.playing?.body.combatants[index].action;
  if (state.playing && (!declared || declared.cast || declared.spell)) return null;
  const tool = (verb, action) => fields.button(`${verb.toLowerCase()}-${id}`, verb, action, { "aria-label": `${verb} ${name}` });
  const box = group(
    name,
    `/fighters/${index}`,
    !state.playing && h("span", { class: "tools" }, tool("Copy", () => copy(state, index)), tool("Remove", () => remove(state, index))),
    h("p", { class: "hint fallen" }, "Out of the fight, and declares nothing."),
    h("div", { class: "orders" }, declarations(scene, fighter, index), !state.playing && sheet(scene, fighter, index)),
  );
  box.id = `fighter-${id}`;
  // The odds follow whoever is being given orders.
  for (const type of ["input", "change"]) box.addEventListener(type, () => (state.selected = id), { capture: true });
  return box;
}

function ruling({ view, state, fields, session, names }) {
  const waiting = state.playing?.effects ?? [];
  return group(
    "The game master",
    "/ruling",
    fold(
      "ruling",
      { class: "more" },
      "Apply an effect, or heal",
      grid(fields.select("/ruling/on", "On", [...names], { wide: true }), healingFields(fields, "/ruling/effect"), harmFields(fields, "/ruling/effect", "Bonus to OB")),
      h("button", { id: "apply-effect", type: "button", class: "small", onclick: () => view.rule(session) }, state.playing ? "Apply when the round ends" : "Apply"),
    ),
    waiting.length > 0 && h("p", { id: "waiting", class: "hint" }, `${count(waiting.length, "effect")} for the end of the round, on ${waiting.map(({ id }) => names.get(id)).join(", ")}.`),
  );
}

/** Bring the names and the fallen up to date, and leave the fields as they are: one may be being typed in. */
export function markFallen(form, state, out) {
  for (const [id, name] of namesOf(state)) {
    const box = form.querySelector(`#fighter-${id}`);
    box?.classList.toggle("out", out.has(id));
    box?.classList.toggle("selected", state.selected === id);
    box?.querySelector("legend").replaceChildren(name);
    for (const option of form.querySelectorAll(`option[value="${id}"]`)) option.textContent = out.has(id) ? `${name} (${out.get(id).code})` : name;
  }
}
