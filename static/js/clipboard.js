/** The clipboard API is missing on plain HTTP, which is how a LAN is served.
 * @param {string} text @param {HTMLElement} button that was pressed */
export async function toClipboard(text, button) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);

  const field = Object.assign(document.createElement("input"), {
    value: text,
    className: "unseen",
  });
  button.after(field);
  field.select();
  document.execCommand("copy");
  field.remove();
  button.focus();
}
