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

  show(number) {
    const room = this.#data.rooms[number];
    this.#card.classList.toggle('filled', Boolean(room));
    if (!room) return this.#card.replaceChildren(this.#hint);
    const ways = (list, between) => list?.map(([way, other]) => element('p', {}, way + between, roomLink(this.#data, other)));
    const rows = [
      ['Is', `${room.type} · ${room.cell}`],
      ['Constant', room.constant && element('code', {}, room.constant)],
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
    const close = element('button', { className: 'close', title: 'Close', ariaLabel: 'Close' }, '✕');
    this.#card.replaceChildren(close, element('h3', {}, room.title), element('dl', {}, ...entries));
  }

  /** Beside the map, the card is scrolled to. On a phone it lies over the page, which moves to keep the room clear. */
  bringIntoView(room) {
    if (getComputedStyle(this.#card).position !== 'fixed') return this.#card.scrollIntoView({ block: 'nearest' });
    scrollBy(0, Math.max(0, room.getBoundingClientRect().bottom + 8 - this.#card.getBoundingClientRect().top));
  }
}
