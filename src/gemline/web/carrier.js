/** Carries a request to the local server. A static export puts a Pyodide worker in this file's place. */

const PATIENCE_MS = 8000;

/**
 * @param {string} request JSON
 * @returns {Promise<string>} The door's reply. Rejects when Python cannot be reached, so it is worth trying again.
 */
export async function carry(request) {
  const response = await fetch("door", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: request,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.headers.get("content-type") === "application/json") return response.text();
  return JSON.stringify({ error: `The game's server failed (status ${response.status}).`, code: "failed" });
}
