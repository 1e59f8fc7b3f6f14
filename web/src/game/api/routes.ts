/** The server's routes as types, from its OpenAPI document. A route is named as in "GET /games/{id}". */
import type { components, paths } from "./openapi";

export type Shapes = components["schemas"];

type Method = "get" | "post" | "put" | "delete";

type Operations = {
  [Path in keyof paths]: {
    [Verb in Method]: Path extends `/api/v1${infer Rest}`
      ? paths[Path][Verb] extends { responses: unknown }
        ? { route: `${Uppercase<Verb>} ${Rest}`; operation: paths[Path][Verb] }
        : never
      : never;
  }[Method];
}[keyof paths];

type Table = { [Entry in Operations as Entry["route"]]: Entry["operation"] };
type Json<Content> = { content: { "application/json": Content } };
type OrNothing<Keys> = [NonNullable<Keys>] extends [never] ? unknown : NonNullable<Keys>;

export type Route = keyof Table;

/** Those that do nothing a second time for the same key. */
export type KeyedRoute = {
  [Name in Route]: Table[Name]["parameters"] extends { header: { "Idempotency-Key": string } } ? Name : never;
}[Route];

/** The keys of its path, and of its query or its body, together. */
export type Keys<Name extends Route> = OrNothing<Table[Name]["parameters"]["path"]> &
  OrNothing<Table[Name]["parameters"]["query"]> &
  (Table[Name] extends { requestBody: Json<infer Body> } ? Body : unknown);

export type Reply<Name extends Route> = Table[Name]["responses"] extends
  | { 200: Json<infer Body> }
  | { 201: Json<infer Body> }
  ? Body
  : never;
