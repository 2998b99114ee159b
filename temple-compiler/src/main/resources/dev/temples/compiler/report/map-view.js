const LARGEST_MAP_SCALE = 1.35;
const RULER_SPACING = 14;

/** A temple's floors, one at a time, between rulers that stay put. Rooms and floors are known by their numbers. */
class MapView {
  #section;
  #facts;
  #currentTab = new Highlight('current');
  floor = -1;
  pins = [];

  constructor(section, drawings, data) {
    this.#section = section;
    this.#facts = data.floors;
    this.floors = [...drawings.querySelectorAll('.floor')];
    this.tabs = [...section.querySelectorAll('[data-floor]')].sort((a, b) => a.dataset.floor - b.dataset.floor);
    this.rooms = [];
    for (const room of drawings.querySelectorAll('[data-room]')) this.rooms[room.dataset.room] = room;
    for (const target of drawings.querySelectorAll('[data-room], [data-to]')) target.setAttribute('tabindex', 0);
    this.viewport = new Viewport(section.querySelector('.screen'), LARGEST_MAP_SCALE, () => this.#drawRulers());
    const tallest = this.floors.reduce((most, floor) => Math.max(most, floor.viewBox.baseVal.height), 0);
    this.viewport.node.style.setProperty('--tallest', `${tallest}px`);
  }

  floorOf(room) {
    return this.floors.indexOf(this.rooms[room].ownerSVGElement);
  }

  showFloor(floor) {
    if (floor === this.floor) return;
    this.floor = floor;
    this.viewport.show(this.floors[floor]);
    const tab = this.tabs[floor];
    this.#currentTab.set([tab]);
    tab.parentNode.scrollTo(0, tab.offsetTop + (tab.offsetHeight - tab.parentNode.clientHeight) / 2);
    this.#section.querySelector('.map-file').href = tab.getAttribute('href');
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

  /** Scrolls the page to the map and its tabs, for a click that was made far from them. */
  bringIntoView() {
    this.#section.querySelector('.screen').scrollIntoView({ block: 'nearest' });
  }

  #drawRulers() {
    if (this.floor < 0) return;
    const { columns, rows } = this.#facts[this.floor];
    this.#drawRuler('.ruler.columns', columns, 'left', 'width', 'x');
    this.#drawRuler('.ruler.rows', rows, 'top', 'height', 'y');
  }

  /** An axis has `count` slots, of `pitch` from `origin`. They bear its `numbers`, or else count up from `first`. */
  #drawRuler(selector, axis, edge, length, coordinate) {
    const ruler = this.#section.querySelector(selector);
    const box = ruler.getBoundingClientRect();
    const { scale, drawing } = this.viewport;
    const start = drawing.getBoundingClientRect()[edge] - box[edge] + (axis.origin - drawing.viewBox.baseVal[coordinate]) * scale;
    const pitch = axis.pitch * scale;
    const fewest = Math.ceil((RULER_SPACING + (edge === 'left' ? 6 * String(axis.count).length : 0)) / pitch);
    const power = 10 ** Math.floor(Math.log10(fewest));
    const every = [1, 2, 5, 10].find((round) => round * power >= fewest) * power;
    const end = Math.min(axis.count, (box[length] - start) / pitch);
    const numbers = [];
    for (let slot = Math.max(0, Math.floor(-start / pitch / every) * every); slot < end; slot += every) {
      numbers.push(element('span', {}, axis.numbers?.[slot] ?? axis.first + slot));
      numbers.at(-1).style[edge] = `${start + (slot + 0.5) * pitch}px`;
    }
    ruler.replaceChildren(...numbers);
  }
}
