// Passing on the link in a field.

/**
 * Says whether it was copied. If not, it is left selected.
 * @param {HTMLInputElement} field
 */
export async function copy(field) {
  field.select();
  // Over plain HTTP there is no clipboard API, and the older command copies what is selected.
  const written = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  return written || document.execCommand("copy");
}

/**
 * Opens the device's own share sheet, and says whether there was one. Closing it unused is no failure.
 * @param {HTMLInputElement} field
 */
export async function share(field) {
  const shown = await navigator.share?.({ url: field.value }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
  return shown === true;
}
