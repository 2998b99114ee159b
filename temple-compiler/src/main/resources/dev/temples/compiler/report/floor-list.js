const MOST_TABS = 24;

/**
 * The tabs of a temple's floors. Of very many, only those that matter now are shown: this floor, those that its ways
 * lead to and come from, the hero's, and marked ones. A menu has them all.
 */
class FloorList {
  #nav;
  #menu;
  #current = new Highlight('current');
  #near = new Highlight('near');

  constructor(nav, floors) {
    this.#nav = nav;
    this.tabs = [...nav.querySelectorAll('[data-floor]')].sort((a, b) => a.dataset.floor - b.dataset.floor);
    if (floors.length <= MOST_TABS) return;
    const options = floors.map(({ name }, floor) => new Option(name, floor));
    const order = new Intl.Collator(undefined, { numeric: true });
    this.#menu = element('select', { ariaLabel: `All ${floors.length} floors` }, ...options.sort((a, b) => order.compare(a.text, b.text)));
    nav.prepend(this.#menu);
    nav.classList.add('many');
  }

  /** `neighbours` gives the numbers of the floors next to this one. */
  show(floor, neighbours) {
    const tab = this.tabs[floor];
    this.#current.set([tab]);
    if (this.#menu) {
      this.#menu.value = floor;
      this.#near.set(neighbours().map((other) => this.tabs[other]));
    }
    this.#nav.scrollTo(0, this.#menu ? 0 : tab.offsetTop + (tab.offsetHeight - this.#nav.clientHeight) / 2);
  }
}
