// Light or dark: the system's choice, until the button is pressed.

import { recall, remember } from "./storage.js";

export function offerThemes(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("localStorage", "theme");
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    if (chosen) document.documentElement.dataset.theme = chosen;
    button.setAttribute("aria-pressed", isDark());
  };
  button.addEventListener("click", () => {
    remember("localStorage", "theme", (chosen = isDark() ? "light" : "dark"));
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
