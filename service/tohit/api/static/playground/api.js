// Calls to the server that served this page.

import { apiKey, askForKey } from "./api-key.js";

const SECONDS = 15;
const SECONDS_FOR_A_FILE = 60;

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
  const seconds = body instanceof Blob ? SECONDS_FOR_A_FILE : SECONDS;
  const signal = AbortSignal.timeout(seconds * 1000);
  const silence = () => Problem.at("", `The server did not answer${signal.aborted ? ` in ${seconds} seconds` : ""}. Is it still running?`);
  const response = await fetch(urlOf(path), { method, body, headers, signal }).catch(() => {
    throw silence();
  });
  if (response.status === 401 && (key !== apiKey() || (await askForKey()))) return call(path, method, body, type);
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (signal.aborted) throw silence();
  if (answer?.errors?.length) throw new Problem(answer.errors);
  throw Problem.at("", `The server answered ${response.status}, and not with what was expected.`);
}
