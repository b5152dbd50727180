// Copying text. Plain http has no `navigator.clipboard`, but can still copy a selection.

/**
 * Whether it worked. If not, the text is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {HTMLElement} button gets the focus back
 */
export async function copyFrom(field, button) {
  let copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (!copied) {
    field.select();
    copied = document.execCommand("copy");
  }
  if (copied) button.focus();
  return copied;
}
