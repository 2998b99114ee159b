const MOST_RESULTS = 50;

/** Makes a search box list the rooms whose name, cell, constant or contents hold every word typed. */
function offerSearch(search, data) {
  const input = search.querySelector('input');
  const results = search.querySelector('.results');
  const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const fields = (room) => [room.label, room.key, room.type, room.constant ?? '', ...Object.values(room.facts)];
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
        const why = fields(data.rooms[number]).find((field) => folded(field).includes(words[0]));
        if (why !== data.rooms[number].label) link.append(element('small', {}, why));
        return link;
      });
    const rest = found.length === 0 ? 'Nothing fits.' : found.length > MOST_RESULTS && `${found.length - MOST_RESULTS} more fit.`;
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
    else return;
    event.preventDefault();
  });
}
