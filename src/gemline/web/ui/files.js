/** Files to and from the player. */

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  // A native shell's web view cannot download, so it takes the file from this event.
  if (!dispatchEvent(new CustomEvent("gemline:download", { detail: { name, text }, cancelable: true })))
    return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {Promise<File>} It never settles if the player cancels. */
export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.click();
  return new Promise((resolve) =>
    input.addEventListener("change", () => input.files?.[0] && resolve(input.files[0])),
  );
}
