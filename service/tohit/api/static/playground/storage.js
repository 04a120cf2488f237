// The browser's storage, which its user may have turned off.

export function recall(store, name) {
  try {
    return window[store].getItem(`tohit.${name}`);
  } catch {
    return null;
  }
}

export function remember(store, name, value) {
  try {
    window[store].setItem(`tohit.${name}`, value);
  } catch {
    // The value then lasts until the page is reloaded.
  }
}
