// Wires the page's controls to the view that the address names.

import { Problem } from "./api.js";
import { Desk, isSavedFile, readSaved } from "./desk.js";
import { announce, byId } from "./dom.js";
import { acceptDrops, isBoardFile, isUnitFile } from "./files.js";
import { toggleIgnored } from "./house-rules.js";
import { explainRules } from "./rules.js";
import { Session } from "./session.js";
import { thawed } from "./snapshots.js";
import { offerThemes } from "./theme.js";

const VIEWS = {
  battletech: {
    attack: async () => (await import("./battletech/game.js")).BattleTech,
    fight: async () => (await import("./battle/battle.js")).Battle,
  },
  rolemaster: {
    attack: async () => (await import("./rolemaster/game.js")).Rolemaster,
    fight: async () => (await import("./party/fight.js")).Fight,
  },
};

const addressOf = (game, view) => (view === "attack" ? game : `${game}-${view}`);
const sessions = new Map();
let current;

await Promise.all(
  Object.entries(VIEWS).map(async ([game, views]) => {
    const desk = new Desk(game, () => (current?.desk === desk ? current.open(() => desk.recall()) : desk.recall()));
    for (const [view, fetchClass] of Object.entries(views)) {
      sessions.set(addressOf(game, view), new Session(desk, view, async () => new (await fetchClass())(desk)));
    }
    await desk.recall();
  }),
);

/** Show a view, after `first` if that is given. */
function choose(game, view, first) {
  current = sessions.get(addressOf(game, view));
  if (sessionAtAddress() !== current) history.pushState(null, "", `#${addressOf(game, view)}`);
  for (const link of document.querySelectorAll("[data-game]")) {
    link.setAttribute("aria-current", link.dataset.game === game);
    link.hash = addressOf(link.dataset.game, view);
  }
  for (const link of document.querySelectorAll("a[data-view]")) {
    link.setAttribute("aria-current", link.dataset.view === view);
    link.hash = addressOf(game, link.dataset.view);
  }
  return current.open(first);
}

const sessionAtAddress = () => sessions.get(location.hash.slice(1)) ?? sessions.get("battletech");

function followTheAddress() {
  const named = sessionAtAddress();
  if (named !== current) choose(named.desk.game, named.name);
}

/** A step is undone in the view in which it was taken. */
function cross(next, verb, take) {
  const { desk } = current;
  if (!next(desk)) return;
  choose(desk.game, next(desk).view, () => {
    const step = take(desk);
    if (step) announce(`${verb} ${step.label}.`);
  });
}
const undo = () => cross((desk) => desk.toUndo, "Undid", (desk) => desk.undo());
const redo = () => cross((desk) => desk.toRedo, "Redid", (desk) => desk.redo());

function save() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([current.desk.written(current.name)], { type: "application/json" }));
  link.download = `${addressOf(current.desk.game, current.name)}.tohit.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

async function openSaved(file) {
  try {
    const { game, view, table } = await readSaved(file);
    const session = sessions.get(addressOf(game, view));
    if (!session) throw Problem.at("", `${file.name}: It is for a game that the playground does not have.`);
    await choose(game, view, () => adopt(session, table, file.name));
  } catch (problem) {
    await current.open(() => Promise.reject(problem));
  }
}

/** A file that the view cannot draw leaves the desk as it was. */
function adopt(session, table, name) {
  const { desk, view } = session;
  const { state } = view;
  try {
    [desk.files, view.state] = [table.files, thawed(table.states[session.name])];
    session.rehearse();
  } catch {
    [desk.files, view.state] = [desk.now.files, state];
    throw Problem.at("", `${name}: The file is damaged.`);
  }
  desk.replace(`opening ${name}`, session.name, table);
  announce(`Opened ${name}.`);
}

async function homeOf(file) {
  if (await isSavedFile(file)) return "saved";
  if (await isBoardFile(file)) return "board";
  return (await isUnitFile(file)) ? "battletech" : "rolemaster";
}

async function takeDropped(files, pointer) {
  const homes = await Promise.all(files.map(homeOf));
  const sent = (...wanted) => files.filter((_, index) => wanted.includes(homes[index]));
  const bringTo = async (game, view, own) => {
    if (!own.length) return;
    const stays = current === sessions.get(addressOf(game, view));
    if (!stays) await choose(game, view);
    await current.importFiles(own, stays ? pointer : "");
  };
  await Promise.all(sent("saved").map(openSaved));
  await bringTo("rolemaster", current.name, sent("rolemaster"));
  await bringTo("battletech", sent("board").length ? "fight" : current.name, [...sent("board"), ...sent("battletech")]);
}

byId("setup").addEventListener("submit", (event) => event.preventDefault());
byId("undo").addEventListener("click", undo);
byId("redo").addEventListener("click", redo);
byId("curl").addEventListener("click", () => current.copy());
byId("start-over").addEventListener("click", () => current.startOver());
byId("save").addEventListener("click", save);
byId("open").addEventListener("click", () => byId("saved-file").click());
byId("saved-file").addEventListener("change", ({ target }) => {
  if (target.files[0]) openSaved(target.files[0]);
  target.value = "";
});

// A double click, or a key that is held down, presses a button once.
const pressedAgain = (event) => event.target.closest?.("button:not(#undo, #redo)");
for (const [type, isAgain] of [["click", ({ detail }) => detail > 1], ["keydown", ({ key, repeat }) => repeat && key === "Enter"]]) {
  const swallow = (event) => {
    if (!(isAgain(event) && pressedAgain(event))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener(type, swallow, { capture: true });
}
document.addEventListener("keydown", (event) => {
  const isOurs = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isOurs || event.target.closest("input:not([type=checkbox], [type=radio], [type=file]), dialog")) return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
});
// The address keeps naming the view, so these links do not change it.
for (const link of document.querySelectorAll("[data-jump]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const place = byId(link.hash.slice(1));
    (place.querySelector("#view-actions > button") ?? place).focus({ preventScroll: true });
    place.scrollIntoView();
  });
}
addEventListener("hashchange", followTheAddress);

acceptDrops(takeDropped);
explainRules({
  ignores: (code) => current.view.state.ignore.includes(code),
  toggle(code) {
    toggleIgnored(current.view.state, code);
    current.edited(true, "a house rule");
  },
});
offerThemes(byId("theme"));
followTheAddress();
