const LARGEST_MAP_SCALE = 1.35;
const RULER_SPACING = 14;

/** A temple's floors, one at a time, between rulers that stay put. Rooms and floors are known by their numbers. */
class MapView {
  #section;
  #facts;
  #cards;
  #list;
  #numbers;
  #laid = new Set();
  floor = -1;
  pins = [];

  constructor(section, drawings, data) {
    this.#section = section;
    this.#facts = data.floors;
    this.#cards = data.rooms;
    this.floors = [...drawings.querySelectorAll('.floor')];
    this.#numbers = new Map(this.floors.map((drawing, floor) => [drawing, floor]));
    this.#list = new FloorList(section.querySelector('.floors'), data.floors);
    this.tabs = this.#list.tabs;
    const art = section.querySelector('.art');
    art.hidden = !data.floors.some(({ backdrop }) => backdrop >= 0);
    art.addEventListener('click', () => (art.ariaPressed = art.ariaPressed !== 'true'));
    this.rooms = [];
    for (const room of drawings.querySelectorAll('[data-room]')) this.rooms[room.dataset.room] = room;
    for (const target of drawings.querySelectorAll('[data-room], [data-to]')) target.setAttribute('tabindex', 0);
    this.viewport = new Viewport(section.querySelector('.screen'), LARGEST_MAP_SCALE, () => this.#drawRulers());
    const tallest = this.floors.reduce((most, floor) => Math.max(most, floor.viewBox.baseVal.height), 0);
    this.viewport.node.style.setProperty('--tallest', `${tallest}px`);
  }

  floorOf(room) {
    return this.#numbers.get(this.rooms[room].ownerSVGElement);
  }

  showFloor(floor) {
    if (floor === this.floor) return;
    this.floor = floor;
    this.viewport.show(this.floors[floor]);
    this.#list.show(floor, () => this.#neighbours(floor));
    this.#section.querySelector('.map-file').href = this.tabs[floor].getAttribute('href');
    const facts = this.#facts[floor];
    this.#section.querySelector('.no-art').hidden = facts.backdrop !== BACKDROP_LEFT_OUT;
    if (facts.backdrop >= 0 && !this.#laid.has(floor)) layBackdrop(this.floors[floor], facts);
    this.#laid.add(floor);
  }

  #neighbours(floor) {
    const cards = [...this.floors[floor].querySelectorAll('[data-room]')].map((room) => this.#cards[room.dataset.room]);
    return cards.flatMap(({ exits = [], arrivals = [] }) => [...exits, ...arrivals]).map(([, other]) => this.floorOf(other));
  }

  /** Rings these points, each a floor, x and y, in place of those ringed before. */
  pin(points) {
    for (const pin of this.pins) pin.remove();
    this.pins = points.map(([floor, cx, cy]) => this.floors[floor].appendChild(svgElement('circle', { class: 'pin', cx, cy, r: 15 })));
  }

  /** Scrolls to the first of these parts that is on the floor shown. */
  reveal(parts) {
    const part = parts.find((candidate) => candidate?.isConnected);
    if (part) this.viewport.reveal(part);
  }

  /** Scrolls the page to the map, and further if the part is then beneath the tabs or below `bottom`. */
  bringIntoView(part, bottom) {
    const hidden = () => {
      const box = part.getBoundingClientRect();
      const view = this.viewport.node.getBoundingClientRect();
      const tabs = this.#section.querySelector('.floors');
      const top = getComputedStyle(tabs).position === 'sticky' ? tabs.offsetHeight : 0;
      const [from, to] = [Math.max(box.top, view.top), Math.min(box.bottom, view.bottom)];
      return Math.min(from - top, Math.max(0, to - bottom));
    };
    if (part && hidden() === 0) return;
    this.#section.querySelector('.screen').scrollIntoView({ block: 'nearest' });
    if (part && hidden() !== 0) scrollBy(0, hidden() + 8 * Math.sign(hidden()));
  }

  #drawRulers() {
    if (this.floor < 0) return;
    const { columns, rows } = this.#facts[this.floor];
    this.#drawRuler('.ruler.columns', columns, 'left', 'width', 'x');
    this.#drawRuler('.ruler.rows', rows, 'top', 'height', 'y');
  }

  /** An axis has `count` slots, of `pitch` from `origin`. They bear its `numbers`, or else count `unit`s up from `first`. */
  #drawRuler(selector, axis, edge, length, coordinate) {
    const ruler = this.#section.querySelector(selector);
    const box = ruler.getBoundingClientRect();
    const { scale, drawing } = this.viewport;
    const start = drawing.getBoundingClientRect()[edge] - box[edge] + (axis.origin - drawing.viewBox.baseVal[coordinate]) * scale;
    const pitch = axis.pitch * scale;
    const fewest = Math.ceil((RULER_SPACING + (edge === 'left' ? 6 * String(axis.count * axis.unit).length : 0)) / pitch);
    const power = 10 ** Math.floor(Math.log10(fewest));
    const every = [1, 2, 5, 10].find((round) => round * power >= fewest) * power;
    const end = Math.min(axis.count, (box[length] - start) / pitch);
    const numbers = [];
    for (let slot = Math.max(0, Math.floor(-start / pitch / every) * every); slot < end; slot += every) {
      numbers.push(element('span', {}, axis.numbers?.[slot] ?? (axis.first + slot) * axis.unit));
      numbers.at(-1).style[edge] = `${start + (slot + (axis.unit > 1 ? 0 : 0.5)) * pitch}px`;
    }
    ruler.replaceChildren(...numbers);
  }
}
