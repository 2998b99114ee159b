const SMALLEST_READABLE_SCALE = 0.7;
const SCROLLING_SCALE = 0.85;
const LARGEST_FITTED_SCALE = 1.35;
const ZOOM_FACTOR = 1.3;

/** A temple's floors, one at a time, in a viewport that scrolls and zooms. Rooms are known by their numbers. */
class MapView {
  #section;
  #viewport;
  #floors;
  #tabs;
  #floor = -1;
  #scale = 1;
  /** A scale, `fit` for the whole floor, or `auto` for the whole floor if its names stay readable. */
  #zoom = 'auto';
  #currentTab = new Highlight('current');

  constructor(section) {
    this.#section = section;
    this.#viewport = section.querySelector('.viewport');
    this.#viewport.append(this.#viewport.querySelector('template').content);
    this.#floors = [...this.#viewport.querySelectorAll('.floor')];
    this.#tabs = [...section.querySelectorAll('[data-floor]')].reverse();
    this.rooms = [...this.#viewport.querySelectorAll('[data-room]')];
    for (const target of this.#viewport.querySelectorAll('[data-room], [data-to]')) {
      target.setAttribute('tabindex', 0);
    }
    const tallest = Math.max(0, ...this.#floors.map((floor) => floor.viewBox.baseVal.height));
    this.#viewport.style.setProperty('--tallest', `${tallest}px`);

    onActivate(section, '[data-floor]', (tab) => this.#openFloor(Number(tab.dataset.floor)));
    onActivate(section, '[data-zoom]', (button) => this.#changeZoom(button.dataset.zoom));
    new ResizeObserver(() => this.#resize()).observe(this.#viewport, { box: 'border-box' });
  }

  /** The tab of the floor that a room is on. */
  tabOf(room) {
    return this.#tabs[this.#floorOf(room)];
  }

  /** Shows a room's floor, and scrolls the viewport if the room is at its edge or beyond. */
  reveal(room) {
    this.#showFloor(this.#floorOf(room));
    const tile = this.rooms[room].getBoundingClientRect();
    const view = this.#viewport.getBoundingClientRect();
    const margin = tile.height / 2;
    if (tile.left < view.left + margin || tile.right > view.right - margin) {
      this.#viewport.scrollLeft += (tile.left + tile.right - view.left - view.right) / 2;
    }
    if (tile.top < view.top + margin || tile.bottom > view.bottom - margin) {
      this.#viewport.scrollTop += (tile.top + tile.bottom - view.top - view.bottom) / 2;
    }
  }

  /** Scrolls the page to the map, for a click that was made far from it. */
  bringIntoView() {
    this.#viewport.scrollIntoView({ block: 'nearest' });
  }

  #floorOf(room) {
    return this.#floors.indexOf(this.rooms[room].ownerSVGElement);
  }

  /** The corner of a large floor may be void, so it opens on the room most worth seeing. */
  #openFloor(floor) {
    this.#showFloor(floor);
    const svg = this.#floors[floor];
    const rooms = svg.querySelectorAll('.room');
    const room = svg.querySelector('.marked') ?? svg.querySelector('.here') ?? rooms[Math.floor(rooms.length / 2)];
    if (room) this.reveal(Number(room.dataset.room));
  }

  #showFloor(floor) {
    if (floor === this.#floor) return;
    this.#floors[this.#floor]?.classList.remove('shown');
    this.#floor = floor;
    this.#floors[floor].classList.add('shown');
    const tab = this.#tabs[floor];
    this.#currentTab.set([tab]);
    tab.parentNode.scrollTo(
      tab.offsetLeft - tab.parentNode.clientWidth / 2,
      tab.offsetTop - tab.parentNode.clientHeight / 2,
    );
    this.#section.querySelector('.map-file').href = tab.getAttribute('href');
    this.#resize();
  }

  #changeZoom(change) {
    const view = this.#viewport;
    const before = this.#scale;
    const x = view.scrollLeft + view.clientWidth / 2;
    const y = view.scrollTop + view.clientHeight / 2;
    const scale = change === 'in' ? before * ZOOM_FACTOR : before / ZOOM_FACTOR;
    this.#zoom = change === 'fit' ? 'fit' : Math.min(3, Math.max(0.02, scale));
    this.#resize();
    const growth = this.#scale / before;
    view.scrollTo(x * growth - view.clientWidth / 2, y * growth - view.clientHeight / 2);
  }

  #resize() {
    const floor = this.#floors[this.#floor];
    const { offsetWidth, offsetHeight } = this.#viewport;
    if (!floor || offsetWidth === 0) return;
    const { width, height } = floor.viewBox.baseVal;
    const fit = Math.min((offsetWidth - 2) / width, (offsetHeight - 2) / height, LARGEST_FITTED_SCALE);
    const auto = fit < SMALLEST_READABLE_SCALE ? SCROLLING_SCALE : fit;
    this.#scale = { fit, auto }[this.#zoom] ?? this.#zoom;
    floor.style.width = `${width * this.#scale}px`;
    floor.style.height = `${height * this.#scale}px`;
  }
}
