// Plays today's puzzle through a client generated from the OpenAPI document, so
// the compiler checks the document's types and the run checks that they are true.
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { paths } from "./build/schema.js";

const baseUrl = `${process.argv[2]}/api/v1`;

async function ok<T>(call: Promise<{ data?: T; error?: unknown }>): Promise<T> {
  const { data, error } = await call;
  assert.ok(data !== undefined, JSON.stringify(error));
  return data;
}

const visitor = createClient<paths>({ baseUrl });
const player = await ok(visitor.POST("/players", { body: { name: "Ada" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${player.token}` } });

const { id, from, to, rules, par } = await ok(api.GET("/daily"));
const params = { path: { id } };
let attempt = await ok(api.POST("/puzzles/{id}/attempt", { params }));
assert.deepEqual(attempt.ladder, [from]);

const refused = await api.POST("/puzzles/{id}/attempt/steps", { params, body: { word: "zzqx" } });
assert.equal(refused.error?.code, "unknown_word");

attempt = await ok(api.POST("/puzzles/{id}/attempt/hints", { params, body: { revision: attempt.revision } }));
assert.equal(attempt.hint?.steps_left, par);

const { ladder } = await ok(api.GET("/solve", { params: { query: { from, to, rules } } }));
for (const word of ladder?.slice(1) ?? []) {
  attempt = await ok(api.POST("/puzzles/{id}/attempt/steps", { params, body: { word } }));
}
assert.deepEqual([attempt.status, attempt.steps, attempt.hints], ["solved", par, 1]);

const board = await ok(api.GET("/puzzles/{id}/leaderboard", { params }));
assert.deepEqual([board.me?.rank, board.me?.name], [1, "Ada"]);
console.log(`The generated client solved ${attempt.ladder.join(" → ")}`);

/** Never called: the compiler must refuse these, or the types check nothing. */
export function mistakes() {
  // @ts-expect-error: a step needs a word
  void api.POST("/puzzles/{id}/attempt/steps", { params, body: {} });
  // @ts-expect-error: there is no such status
  void (attempt.status === "won");
}
