/** Requests to the server. What is safe to repeat is sent until it is answered, and nothing else is ever sent twice. */
import { linkIsLost, pauseAfter, refresh } from "./link";
import type { KeyedRoute, Keys, Reply, Route, Shapes } from "./routes";

/** Why the server would not do it. */
export class Refusal extends Error {
  constructor(readonly problem: Shapes["Problem"]) {
    super(problem.detail);
  }
}

const UNANSWERED = "the server did not answer, so this may not have been done; look before you try again";

/** What a proxy says for a server that is down, and what the server says as it stops. */
const isAway = (response: Response) => [502, 503, 504].includes(response.status);

function requestOf(route: string, keys: unknown): [url: string, request: RequestInit] {
  const [method, pattern = ""] = route.split(" ");
  const rest = new Map(Object.entries(keys ?? {}).filter(([, value]) => value !== undefined));
  const path = pattern.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(rest.get(name));
    rest.delete(name);
    return encodeURIComponent(value);
  });
  if (method === "POST" || method === "PUT")
    return [`api/v1${path}`, { method, body: JSON.stringify(Object.fromEntries(rest)) }];
  const textOf = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  const query = new URLSearchParams([...rest].map(([name, value]) => [name, textOf(value)]));
  return [`api/v1${path}${rest.size ? `?${query}` : ""}`, { method }];
}

interface Sending {
  repeats: boolean;
  key?: string;
  signal?: AbortSignal;
}

/** Undefined if no whole answer came. */
async function attempt(route: string, keys: unknown, { key, signal }: Sending) {
  const [url, request] = requestOf(route, keys);
  const headers = { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) };
  try {
    const response = await fetch(url, { ...request, headers, signal });
    return isAway(response) ? undefined : { ok: response.ok, body: await response.json() };
  } catch {
    signal?.throwIfAborted();
    return undefined;
  }
}

async function exchange<Name extends Route>(route: Name, keys: unknown, sending: Sending): Promise<Reply<Name>> {
  for (let failures = 0; ; failures++) {
    const answer = await attempt(route, keys, sending);
    if (answer) linkIsLost.set(false);
    if (answer?.ok) return answer.body;
    if (answer) throw new Refusal(answer.body);
    if (!sending.repeats)
      throw new Refusal({ type: "about:blank", title: "No answer", status: 503, detail: UNANSWERED });
    linkIsLost.set(true);
    await new Promise((resume) => setTimeout(resume, pauseAfter(failures)));
  }
}

/** For what changes nothing: a view, a check or a forecast. */
export function ask<Name extends Exclude<Route, KeyedRoute>>(route: Name, keys: Keys<Name>, signal?: AbortSignal) {
  return exchange(route, keys, { repeats: true, signal });
}

/** For a command, which a lost connection delays but cannot double. Every screen then asks again. */
export function send<Name extends KeyedRoute>(route: Name, keys: Keys<Name>) {
  // randomUUID is missing over plain HTTP on a LAN.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return exchange(route, keys, { repeats: true, key }).finally(refresh);
}

/** For any other change. It is sent once, and every screen then asks again. */
export function change<Name extends Exclude<Route, KeyedRoute>>(route: Name, keys: Keys<Name>) {
  return exchange(route, keys, { repeats: false }).finally(refresh);
}
