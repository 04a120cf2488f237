// Building elements. Strings only ever become text nodes, so no name or label can become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

/** Replace an element's children. Focus and open `details` carry over to those with the same id. */
export function show(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const folds = [...parent.querySelectorAll("details[id]")].map(({ id, open }) => ({ id, open }));
  parent.replaceChildren(...present(children));
  for (const { id, open } of folds) byId(id)?.toggleAttribute("open", open);
  if (focused) (byId(focused.id) ?? parent).focus({ preventScroll: true });
}

export const card = (title, attributes, ...children) =>
  h("section", { class: "card", ...attributes }, h("h3", null, title), children);

export const fold = (id, attributes, summary, ...children) =>
  h("details", { id, ...attributes }, h("summary", { id: `${id}-summary` }, summary), children);

export const badge = (text, tone = "") => h("span", { class: `badge ${tone}` }, text);

/** Say something to a screen reader. */
export function announce(text) {
  show(byId("announcer"), h("span", null, text));
}
