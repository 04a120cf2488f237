import createFetchClient, { type Client, type ClientOptions, mergeHeaders } from "openapi-fetch";
import type { paths } from "./schema.js";

export type * from "./schema.js";

export type TohitClient = Client<paths>;

export interface TohitOptions extends ClientOptions {
  /** The server, such as `http://127.0.0.1:8000`. */
  baseUrl: string;
  /** Needed only if the server has API keys. */
  apiKey?: string | undefined;
}

/** An openapi-fetch client for every route. The imports take a `Blob` or a `File` as their body. */
export function createClient({ apiKey, headers, ...options }: TohitOptions): TohitClient {
  return createFetchClient<paths>({
    bodySerializer: (body: unknown) => (body instanceof Blob ? body : JSON.stringify(body)),
    headers: mergeHeaders(apiKey ? { Authorization: `Bearer ${apiKey}` } : {}, headers),
    ...options,
  });
}
