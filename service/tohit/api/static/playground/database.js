// What the browser keeps between visits. Loaded tables are too large for `localStorage`.

const STORE = "games";

const done = (request, event = "success") =>
  new Promise((resolve, reject) => {
    request.addEventListener(event, () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
    request.addEventListener("abort", () => reject(request.error));
  });

let opening;

function database() {
  if (!opening) {
    const request = indexedDB.open("tohit", 1);
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(STORE));
    opening = done(request);
  }
  return opening;
}

export const fetchKept = async (name) => done((await database()).transaction(STORE).objectStore(STORE).get(name));

export async function keep(name, value) {
  const transaction = (await database()).transaction(STORE, "readwrite");
  transaction.objectStore(STORE).put(value, name);
  transaction.commit();
  await done(transaction, "complete");
}
