// The API key, asked for when the server refuses a request.

import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

let key = recall("sessionStorage", "api-key");
let asking = null;

export const apiKey = () => key;

/** Whether a key was given. Requests that are refused together share one question. */
export function askForKey() {
  asking ??= new Promise((resolve) => {
    const dialog = byId("key-dialog");
    byId("key-error").textContent = key ? "The server refused that key." : "";
    byId("key").value = dialog.returnValue = "";
    dialog.onclose = () => {
      const given = dialog.returnValue === "use";
      if (given) remember("sessionStorage", "api-key", (key = byId("key").value.trim()));
      asking = null;
      resolve(given);
    };
    dialog.showModal();
  });
  return asking;
}
