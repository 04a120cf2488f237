// Calls to the server that served this page.

import { apiKey, askForKey } from "./api-key.js";

/** A request that failed, with `errors: [{pointer, detail}]` as in problem+json. */
export class Problem extends Error {
  constructor(errors) {
    super(errors[0].detail);
    this.errors = errors;
  }

  static at(pointer, detail) {
    return new Problem([{ pointer, detail }]);
  }
}

export const urlOf = (path) => new URL(`v1/${path}`, document.baseURI).href;

export const get = (path) => call(path, "GET");

export const post = (path, body) => call(path, "POST", JSON.stringify(body), "application/json");

/** Whatever is wrong with the file is reported at the field `pointer`, under the file's name. */
export async function upload(path, file, pointer) {
  try {
    return await call(path, "POST", file, "application/octet-stream");
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    throw new Problem(problem.errors.map(({ detail }) => ({ pointer, detail: `${file.name}: ${detail}` })));
  }
}

async function call(path, method, body, type) {
  const key = apiKey();
  const headers = { ...(type && { "Content-Type": type }), ...(key && { "X-API-Key": key }) };
  const response = await fetch(urlOf(path), { method, body, headers }).catch(() => {
    throw Problem.at("", "The server did not answer. Is it still running?");
  });
  if (response.status === 401 && (key !== apiKey() || (await askForKey()))) return call(path, method, body, type);
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (answer?.errors?.length) throw new Problem(answer.errors);
  throw Problem.at("", `The server answered ${response.status}, and not with what was expected.`);
}
