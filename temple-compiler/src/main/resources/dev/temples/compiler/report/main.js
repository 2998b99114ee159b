/** Each temple waits as the text of a noscript element, which costs a browser almost nothing until it is shown. */
const sources = [...document.querySelectorAll('noscript[data-name]')];
const mostUrgent =
  sources.find((source) => source.dataset.worst === 'error') ??
  sources.find((source) => source.dataset.worst === 'warning') ??
  sources[0];
const holder = document.querySelector('#shown');
const notice = document.querySelector('#notice');
const currentRow = new Highlight('current');
const address = new Address(draw);
let shown;

/** `arrived` says that the address came from outside: a link, a reload, Back or Forward. */
async function draw(view, arrived) {
  if (view.temple === undefined && location.hash.length > 1 && shown) return;
  const source = view.temple === undefined ? mostUrgent : sourceOf(view.temple);
  const changed = source !== shown?.source;
  if (changed) {
    const section = source && (await unpacked(source));
    if (view !== address.view) return;
    holder.replaceChildren(...(section ? [section] : []));
    shown = source && { source, temple: new TempleView(section, source.dataset.name, address) };
    currentRow.set(source ? [document.querySelector(`#overview [data-temple="${sources.indexOf(source)}"]`)] : []);
  }
  const missing = shown ? shown.temple.show(view, arrived && history.state?.pan) : view.temple === undefined ? [] : [`temple “${view.temple}”`];
  notice.textContent = `This report has no ${missing.join(' and no ')}.`;
  notice.hidden = missing.length === 0;
  if (!arrived || view.temple === undefined) return;
  if (!notice.hidden) return notice.scrollIntoView({ block: shown ? 'start' : 'nearest' });
  if (changed || !location.hash.includes('?')) {
    holder.scrollIntoView();
    holder.querySelector('h2').focus({ preventScroll: true });
  }
  if (location.hash.includes('?')) shown.temple.bringIntoView(history.state?.pan ? [] : ['room', 'step', 'tile', 'mark', 'dungeon'].filter((key) => key in view));
}

function sourceOf(name) {
  return sources.find((source) => source.dataset.name === name) ?? sources.find((source) => source.dataset.id === name);
}

/** The build has escaped all that users wrote, in this markup as in the rest of the page. */
async function unpacked(source) {
  const section = element('div', { innerHTML: source.textContent }).firstElementChild;
  const drawings = section.querySelector('template');
  if (drawings.dataset.deflated) drawings.innerHTML = await inflated(drawings.dataset.deflated);
  return section;
}

addEventListener('keydown', (event) => {
  const typing = event.target.matches('input[type=search], select');
  if (!typing && !event.altKey && !event.ctrlKey && !event.metaKey && !event.defaultPrevented) shown?.temple.press(event);
});
// A link to the address that is already shown changes nothing that a browser would report.
addEventListener('click', (event) => {
  if (event.target.closest('[data-temple] a')?.href !== location.href) return;
  event.preventDefault();
  address.follow();
});
address.follow();
