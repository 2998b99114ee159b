const COPIED_MILLIS = 2000;

/** Copies the text that a button belongs to. Where a browser refuses, the text is left selected for the user to copy. */
async function copyFor(button) {
  const text = button.closest('li, dd').querySelector('.to-copy');
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(text);
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), COPIED_MILLIS);
}
