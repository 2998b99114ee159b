const sections = [...document.querySelectorAll('.temple')];
const players = new Map();
let shown;

/** Shows one temple beneath the overview. */
function showTemple(section) {
  if (shown) shown.hidden = true;
  shown = section;
  section.hidden = false;
  for (const link of document.querySelectorAll('#overview tbody a')) {
    link.closest('tr').classList.toggle('current', sectionAt(link.hash) === section);
  }
  if (!players.has(section)) players.set(section, openTemple(section));
}

function sectionAt(hash) {
  return sections.find((section) => `#${section.id}` === decodeURIComponent(hash));
}

function followAddress() {
  const section = sectionAt(location.hash);
  if (!section) return;
  showTemple(section);
  section.scrollIntoView();
}

addEventListener('hashchange', followAddress);
addEventListener('keydown', (event) => {
  const how = { ArrowLeft: 'back', ArrowRight: 'next' }[event.key];
  const player = players.get(shown);
  if (!how || !player || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  player.advance(how);
});

const mostUrgent =
  sections.find((section) => section.querySelector('.tag.error')) ??
  sections.find((section) => section.querySelector('.tag.warning')) ??
  sections[0];
followAddress();
if (!shown && mostUrgent) showTemple(mostUrgent);
