/** The card that describes the selected room. */
class RoomCard {
  #card;
  #data;
  #hint;

  constructor(card, data) {
    this.#card = card;
    this.#data = data;
    this.#hint = card.firstElementChild;
  }

  /** `note` is a selected note that stands far from the map, and is repeated here. */
  show(number, note) {
    const room = this.#data.rooms[number];
    this.#card.classList.toggle('filled', Boolean(room || note));
    if (!room && !note) return this.#card.replaceChildren(this.#hint);
    const close = element('button', { className: 'close', title: 'Close', ariaLabel: 'Close' }, '✕');
    const notes = note ? [element('div', { className: 'note' }, ...note.cloneNode(true).childNodes)] : [];
    this.#card.replaceChildren(close, ...notes, ...(room ? this.#described(room) : []));
  }

  #described(room) {
    const ways = (list, between) => list?.map(([way, other]) => element('p', {}, way + between, roomLink(this.#data, other)));
    const rows = [
      ['Is', `${room.type} · ${room.cell}`],
      ['Constant', room.constant && [element('button', { className: 'copy' }, 'Copy'), element('code', { className: 'to-copy' }, room.constant)]],
      ...Object.entries(room.facts),
      ['Exits', room.exits?.length === 0 ? 'none' : ways(room.exits, ': ')],
      ['Arrivals', ways(room.arrivals, ' from ')],
      ['Opens', ways(room.opens, '')],
      ['Opened by', ways(room.openedBy, '')],
      ['Source', element('code', {}, room.source)],
    ];
    const entries = rows
      .filter(([, value]) => value)
      .flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, ...[value].flat())]);
    return [element('h3', {}, room.title), element('dl', {}, ...entries)];
  }

  /** Where the window ends for the map. On a phone the card lies over the page. */
  get top() {
    return getComputedStyle(this.#card).position === 'fixed' ? this.#card.getBoundingClientRect().top : innerHeight;
  }

  bringIntoView() {
    if (this.#card.matches('.filled')) this.#card.scrollIntoView({ block: 'nearest' });
  }
}
