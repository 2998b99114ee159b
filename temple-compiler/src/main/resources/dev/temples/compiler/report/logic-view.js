const LARGEST_LOGIC_SCALE = 1.15;

/** The logic of the whole temple, or of the one dungeon that is opened. */
class LogicView {
  #card;
  #pictures;
  #dungeons;
  #viewport;

  /** The first picture is the whole, and each dungeon's follows. */
  constructor(card, pictures, dungeons) {
    this.#card = card;
    this.#pictures = pictures;
    this.#dungeons = dungeons;
    for (const picture of pictures) {
      for (const node of picture.querySelectorAll('[data-rooms], [data-dungeon]')) node.setAttribute('tabindex', 0);
    }
    this.#viewport = new Viewport(card, LARGEST_LOGIC_SCALE);
    this.#viewport.node.style.setProperty('--tallest', `${Math.max(...pictures.map((picture) => picture.viewBox.baseVal.height))}px`);
  }

  show(dungeon = -1) {
    const picture = this.#pictures[dungeon + 1];
    if (picture === this.#viewport.drawing) return;
    this.#viewport.show(picture);
    this.#viewport.pan = [0, 0];
    this.#card.querySelector('h3').textContent = dungeon < 0 ? 'Logic' : `Logic of ${this.#dungeons[dungeon]}`;
    this.#card.querySelector('button[data-dungeon]').hidden = dungeon < 0;
  }

  bringIntoView() {
    this.#card.scrollIntoView();
  }
}
