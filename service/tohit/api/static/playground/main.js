// Wires the page's controls to the game that the address names.

import { BattleTech } from "./battletech/game.js";
import { byId } from "./dom.js";
import { acceptDrops, isUnitFile } from "./files.js";
import { toggleIgnored } from "./house-rules.js";
import { Rolemaster } from "./rolemaster/game.js";
import { explainRules } from "./rules.js";
import { Session } from "./session.js";
import { offerThemes } from "./theme.js";

const sessions = new Map([
  ["battletech", new Session(new BattleTech())],
  ["rolemaster", new Session(new Rolemaster())],
]);
let current;

function choose(name) {
  if (!sessions.has(name) || current === sessions.get(name)) return;
  current = sessions.get(name);
  for (const link of document.querySelectorAll("[data-game]")) {
    link.setAttribute("aria-current", link.dataset.game === name);
  }
  current.open();
}

byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  current.roll();
});
byId("reset").addEventListener("click", () => current.reset());
byId("swap").addEventListener("click", () => current.swap());
byId("curl").addEventListener("click", () => current.copy());
// The address keeps naming the game, so these links do not change it.
for (const link of document.querySelectorAll("[data-jump]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    byId(link.hash.slice(1)).focus({ preventScroll: true });
    byId(link.hash.slice(1)).scrollIntoView();
  });
}
addEventListener("hashchange", () => choose(location.hash.slice(1) || "battletech"));

acceptDrops(async (files, pointer) => {
  const areUnits = await Promise.all(files.map(isUnitFile));
  for (const [name, wanted] of [["rolemaster", false], ["battletech", true]]) {
    const own = files.filter((_, index) => areUnits[index] === wanted);
    if (!own.length) continue;
    choose(name);
    location.hash = name;
    await current.importFiles(own, pointer);
  }
});
explainRules({
  ignores: (code) => current.game.state.ignore.includes(code),
  toggle(code) {
    toggleIgnored(current.game.state, code);
    current.edited(true);
  },
});
offerThemes(byId("theme"));
choose(sessions.has(location.hash.slice(1)) ? location.hash.slice(1) : "battletech");
