/** Hands text to the browser as a file to save. */
export function saveText(text: string, name: string, type = "application/json"): void {
  save(new Blob([text], { type }), name);
}

/** For a file whose bytes came in JSON. */
export function saveBase64(content: string, name: string, type: string): void {
  save(new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))], { type }), name);
}

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only once the player has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
