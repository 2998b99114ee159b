const MOST_RESULTS = 50;
const MOST_FLOORS_FOUND = 12;

/** Makes a search box list the floors, and the rooms, whose cards hold every word typed. */
function offerSearch(search, data) {
  const input = search.querySelector('input');
  const results = search.querySelector('.results');
  const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const fields = (room) => [
    room.label,
    room.key,
    room.type,
    room.constant ?? '',
    ...Object.entries(room.facts).map(([name, value]) => `${name}: ${value}`),
    ...(room.exits ?? []).map(([way]) => way).filter((way) => way.includes(',')),
    ...(room.barriers ?? []),
  ];
  const floorLink = (floor) => {
    const link = element('button', { className: 'exit' }, data.floors[floor].name, element('small', {}, 'The whole floor'));
    link.dataset.floor = floor;
    return link;
  };
  let texts;

  const list = () => {
    const query = folded(input.value).trim();
    const words = query.split(/\s+/);
    texts ??= data.rooms.map((room) => folded(fields(room).join('\n')));
    const rank = (number) => [query === folded(data.rooms[number].title), texts[number].includes(query)].filter(Boolean).length;
    const found = [...texts.keys()].filter((number) => words.every((word) => texts[number].includes(word)));
    const links = found
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, MOST_RESULTS)
      .map((number) => {
        const link = roomLink(data, number);
        const why = fields(data.rooms[number]).findLast((field) => folded(field).includes(words[0]));
        if (!folded(data.rooms[number].title).includes(words[0]) && why !== data.rooms[number].label) link.append(element('small', {}, why));
        return link;
      });
    const name = (floor) => folded(data.floors[floor].name);
    const floors = data.floors.length > MOST_TABS ? [...data.floors.keys()].filter((floor) => name(floor).includes(query)) : [];
    links.unshift(...floors.sort((a, b) => name(a).length - name(b).length).slice(0, MOST_FLOORS_FOUND).map(floorLink));
    const rest = links.length === 0 ? 'Nothing fits.' : found.length > MOST_RESULTS && `${found.length - MOST_RESULTS} more fit.`;
    results.replaceChildren(...links, ...(rest ? [element('p', { className: 'quiet' }, rest)] : []));
    results.hidden = query === '';
  };

  input.addEventListener('input', list);
  input.addEventListener('focus', list);
  // Safari gives no focus to a button that is clicked, so the list would close under the pointer.
  results.addEventListener('mousedown', (event) => event.preventDefault());
  results.addEventListener('click', () => (results.hidden = true));
  search.addEventListener('focusout', (event) => (results.hidden ||= !search.contains(event.relatedTarget)));
  search.addEventListener('keydown', (event) => {
    const stops = [input, ...results.querySelectorAll('button')];
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way) stops[clamped(stops.indexOf(event.target) + way, 0, stops.length - 1)].focus();
    else if (event.key === 'Enter' && event.target === input && !results.hidden) stops[1]?.click();
    else if (event.key === 'Escape') search.closest('.screen').querySelector('.viewport').focus({ preventScroll: true });
    else return;
    event.preventDefault();
  });
}
