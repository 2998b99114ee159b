/** An element. Children that are strings become text nodes, so users' text never passes through a parser. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function icon(symbol, color) {
  return svgElement('svg', { class: 'icon', 'aria-hidden': true }, svgElement('use', { href: `#${symbol}`, ...(color && { color }) }));
}

/** A button that leads to a room. */
function roomLink(data, number, text = data.rooms[number].label) {
  const link = element('button', { className: 'exit' }, text);
  link.dataset.to = number;
  return link;
}

function blobOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes]);
}

/** The text that the build has compressed. */
function inflated(base64) {
  return new Response(blobOf(base64).stream().pipeThrough(new DecompressionStream('deflate'))).text();
}

function clamped(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Calls back when something under `root` that matches `selector` is clicked, or gets Enter or Space. */
function onActivate(root, selector, callback) {
  const handle = (event) => {
    const target = event.target.closest(selector);
    if (!target || event.defaultPrevented || event.target.closest('summary')) return;
    event.preventDefault();
    callback(target);
  };
  root.addEventListener('click', handle);
  root.addEventListener('keydown', (event) => {
    const clicksItself = event.target.matches('button, input');
    if ((event.key === 'Enter' || event.key === ' ') && !clicksItself) handle(event);
  });
}

/** Gives a class to one set of elements at a time, and touches only those that change. */
class Highlight {
  #name;
  #nodes = new Set();

  constructor(name) {
    this.#name = name;
  }

  set(nodes) {
    const next = new Set(nodes);
    for (const node of this.#nodes) if (!next.has(node)) node.classList.remove(this.#name);
    for (const node of next) if (!this.#nodes.has(node)) node.classList.add(this.#name);
    this.#nodes = next;
  }
}
