// Each error of a problem, beside the field that its pointer names.

import { Problem } from "./api.js";
import { h, show } from "./dom.js";

/** A number box gives an empty value for what it cannot read, which would pass for a field left blank. */
export function checkNumbers(form) {
  const unreadable = [...form.querySelectorAll("input")].filter((input) => input.validity.badInput);
  const errors = unreadable.map((input) => ({ pointer: input.parentElement.dataset.pointer, detail: "Type a number." }));
  if (errors.length) throw new Problem(errors);
}

/** The field with this pointer, or else the nearest that holds it. */
function placeOf(form, pointer) {
  const holders = [...form.querySelectorAll("[data-pointer]")].filter((place) =>
    `${pointer}/`.startsWith(`${place.dataset.pointer}/`),
  );
  return holders.sort((a, b) => b.dataset.pointer.length - a.dataset.pointer.length)[0];
}

function mark(place, detail, id) {
  const control = place.querySelector(":scope > input, :scope > select");
  place.append(h("p", { id, class: "error" }, detail));
  place.closest("details")?.setAttribute("open", "");
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", id);
  const name = [place.closest("fieldset")?.querySelector("legend"), control?.type !== "file" && control?.labels[0]].filter(Boolean);
  const goThere = () => (control ?? place.querySelector("input, select"))?.focus();
  const label = name.map((part) => part.textContent).join(", ");
  return label && [h("button", { type: "button", class: "link", onclick: goThere }, label), ": "];
}

/** Replace the errors shown in `form`, and list them in `summary`. */
export function showErrors(form, summary, errors) {
  for (const old of form.querySelectorAll(".error")) old.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  const lines = errors.map(({ pointer, detail }, index) => {
    const place = placeOf(form, pointer);
    return h("li", null, place && mark(place, detail, `error-${index}`), detail);
  });
  show(summary, lines.length > 0 && h("ul", { class: "notice" }, lines));
}
