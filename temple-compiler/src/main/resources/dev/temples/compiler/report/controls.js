const STEP_KEYS = { ',': 'back', '.': 'next', '<': 'tile-back', '>': 'tile-next' };
const LIST_KEYS = { ArrowUp: 'back', ArrowLeft: 'back', ArrowDown: 'next', ArrowRight: 'next', Home: 'first', End: 'last' };

/** Turns clicks and keys in a temple's section into changes of the view. */
class Controls {
  #section;
  #view;
  #go;

  constructor(section, view, go) {
    this.#section = section;
    this.#view = view;
    this.#go = go;
    onActivate(section, '.copy', copyFor);
    onActivate(section, '.close', () => go({ room: undefined, ...(section.querySelector('.room-card .note') && { mark: undefined }) }, 'replace'));
    onActivate(section, '[data-skip]', (button) => {
      const target = section.querySelector(button.dataset.skip);
      (target.closest('.card') ?? target).scrollIntoView({ block: 'nearest' });
      target.focus({ preventScroll: true });
    });
    onActivate(section, '[data-floor]', (tab) => go({ floor: Number(tab.dataset.floor) }, 'push'));
    section.querySelector('.floors select')?.addEventListener('change', ({ target }) => go({ floor: Number(target.value) }, 'push'));
    onActivate(section, '[data-to]', (link) => this.#follow(Number(link.dataset.to)));
    onActivate(section, '[data-room]', (room) => this.#select(Number(room.dataset.room)));
    onActivate(section, '[data-step]', (button) => this.#advance(button.dataset.step, 'replace'));
    onActivate(section, '[data-move]', (item) => {
      this.#choose(item.closest('[data-play]'));
      this.#step(view.player.stepOf(Number(item.dataset.move)), undefined, 'replace');
    });
    onActivate(section, '[data-dungeon]', ({ dataset }) => {
      go({ dungeon: dataset.dungeon === '' ? undefined : Number(dataset.dungeon) }, 'push');
      section.querySelector('.logic-card .viewport').focus({ preventScroll: true });
    });
    section.querySelector('.player select')?.addEventListener('change', ({ target }) => {
      go({ play: target.selectedIndex, step: 0, tile: undefined, floor: view.heroFloor(0) }, 'push');
    });
    onActivate(section, '[data-rooms]', (note) => this.#mark(note));
    const slider = section.querySelector('.player input');
    slider?.addEventListener('input', () => this.#step(slider.valueAsNumber, undefined, 'soon'));
    slider?.addEventListener('change', () => this.#step(slider.valueAsNumber, undefined, 'replace'));
  }

  /** A key that was pressed anywhere in the page. */
  press(event) {
    const how = STEP_KEYS[event.key] ?? (event.target.closest('.moves, .steps') && LIST_KEYS[event.key]);
    if (how && this.#view.player) {
      event.preventDefault();
      this.#advance(how, event.repeat ? 'soon' : 'replace');
    } else if (event.key === '/') {
      event.preventDefault();
      this.#section.querySelector('.search input').focus();
    } else if (event.key === 'Escape') {
      this.#go({ room: undefined, mark: undefined }, 'replace');
    } else if (event.target.closest('.atlas, .tools') || (event.target === document.body && this.#mapFillsWindow())) {
      this.#view.map.viewport.press(event);
    }
  }

  #mapFillsWindow() {
    const { top, bottom } = this.#view.map.viewport.node.getBoundingClientRect();
    return top < innerHeight / 2 && bottom > innerHeight / 2;
  }

  #select(room) {
    this.#go({ room, floor: this.#view.map.floorOf(room) }, 'push');
    this.#view.bringIntoView(['room']);
  }

  #follow(room) {
    this.#select(room);
    this.#view.map.rooms[room].focus({ preventScroll: true });
  }

  /** Changes to the play that a note tells, if there is one. */
  #choose(note) {
    const play = Number(note?.dataset.play ?? this.#view.now.play);
    if (play !== this.#view.now.play) this.#go({ play, step: 0, tile: undefined }, 'push');
  }

  #step(step, tile, how) {
    this.#go({ step, tile, floor: this.#view.heroFloor(step, tile) }, how);
    this.#view.bringIntoView(['step']);
  }

  #advance(way, how) {
    const { player, now } = this.#view;
    const ends = (step) => player.points(step).length - 1;
    const tile = now.tile ?? ends(now.step);
    const walking = now.tile !== undefined;
    const [step, to] = {
      first: [0],
      back: [Math.max(0, now.step - 1)],
      next: [Math.min(player.last, now.step + (walking ? 0 : 1))],
      last: [player.last],
      'tile-back': tile > 1 ? [now.step, tile - 1] : [Math.max(0, now.step - 1)],
      'tile-next': walking ? [now.step, tile + 1] : now.step < player.last ? [now.step + 1, 1] : [now.step],
    }[way];
    this.#step(step, to < ends(step) ? to : undefined, how);
  }

  /** A note that tells a play goes to its end each time. Any other clears its marks when it is selected again. */
  #mark(note) {
    // A drag that selects text also ends in a click.
    if (!getSelection().isCollapsed && note.contains(getSelection().anchorNode)) return;
    const view = this.#view;
    const mark = view.marks.indexOf(note);
    const [first] = view.roomsOf(mark);
    if (note.dataset.play) {
      this.#choose(note);
      const step = view.player.last;
      this.#go({ mark, step, tile: undefined, floor: view.heroFloor(step) }, 'push');
      view.bringIntoView(['step']);
    } else if (mark === view.now.mark) {
      this.#go({ mark: undefined }, 'push');
    } else {
      this.#go({ mark, floor: view.map.floorOf(first) }, 'push');
      view.bringIntoView(['mark']);
    }
  }
}
