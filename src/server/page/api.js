// Questions to the server.
import {say} from "./dom.js";
import {state} from "./state.js";

/** @typedef {{message: string, file?: string, line?: number, column?: number}} Problem */

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  /**
   * @param {Problem[]} problems
   * @param {number} status 0 if there was no answer.
   */
  constructor(problems, status) {
    super(problems.map((problem) => problem.message).join("\n"));
    this.problems = problems;
    this.status = status;
  }

  /** A newer question has taken its place. */
  get isCancelled() {
    return this.status === 409;
  }
}

/** @type {Record<string, number>} */
const serials = {};

/**
 * @param {string} route
 * @param {object} body
 */
export async function post(route, body) {
  const serial = (serials[route] = (serials[route] || 0) + 1);
  const token = new URLSearchParams(location.search).get("token") || "";
  const request = {
    method: "POST",
    headers: {"X-Token": token, "Content-Type": "application/json"},
    body: JSON.stringify({lang: state.language, ...body}),
  };
  const response = await fetch(`api/${route}`, request).catch(() => {
    throw new Refusal([{message: say("The server cannot be reached.")}], 0);
  });
  if (serial !== serials[route] && route !== "save" && route !== "disk") throw new Refusal([], 409);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({errors: [{message: response.statusText}]}));
  throw new Refusal(refusal.errors, response.status);
}

/**
 * @param {string} route
 * @param {object} body
 * @returns {Promise<any>}
 */
export async function ask(route, body = {}) {
  return (await post(route, body)).json();
}

/**
 * Whatever was thrown, as a refusal.
 * @param {unknown} error
 */
export function asRefusal(error) {
  return error instanceof Refusal ? error : new Refusal([{message: String(error)}], 500);
}
