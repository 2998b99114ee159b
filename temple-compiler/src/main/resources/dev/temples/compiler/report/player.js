/** Steps through a play. The build has worked out every state: no rule of the game is repeated here. */
class Player {
  #section;
  #map;
  #play;
  #outOfReach;
  #moves;
  #step = 0;
  #locks = new Map();
  /** For each step, the door that it walks through, if any. */
  #doors;
  #hero = svgElement('g', { class: 'hero' }, svgElement('use', { href: '#hero', x: -59, y: -49, width: 27, height: 27 }));
  #here = new Highlight('here');
  #walked = new Highlight('walked');
  #taken = new Highlight('taken');
  #opened = new Highlight('opened');
  #greyed = new Highlight('out-of-reach');

  constructor(section, map, data) {
    this.#section = section;
    this.#map = map;
    this.#play = data.play;
    this.#outOfReach = (data.outOfReach ?? []).map((room) => map.rooms[room]);
    this.#moves = new MoveList(section.querySelector('.moves'), data.play);
    this.last = data.play.states.length - 1;

    for (const badge of section.querySelectorAll('[data-lock]')) {
      const lock = Number(badge.dataset.lock);
      this.#locks.set(lock, [...(this.#locks.get(lock) ?? []), badge]);
    }
    const doors = new Map([...section.querySelectorAll('[data-door]')].map((door) => [door.dataset.door, door]));
    this.#doors = data.play.states.map((_, step) => {
      const ends = [this.#stateAt(Math.max(0, step - 1)).room, this.#stateAt(step).room];
      return doors.get(`${Math.min(...ends)} ${Math.max(...ends)}`);
    });

    section.querySelector('.player input').addEventListener('input', (event) => this.goTo(event.target.valueAsNumber));
    onActivate(section, '[data-step]', (button) => this.advance(button.dataset.step));
    onActivate(section, '[data-move]', (item) => {
      this.goTo(Number(item.dataset.move));
      map.bringIntoView();
    });
    this.goTo(0);
  }

  advance(how) {
    this.goTo({ first: 0, back: this.#step - 1, next: this.#step + 1, last: this.last }[how]);
  }

  goTo(step) {
    this.#step = Math.max(0, Math.min(this.last, step));
    const state = this.#stateAt(this.#step);
    this.#showOnMap(state);
    this.#showInWords(state);
    this.#moves.show(this.#step);
    this.#map.reveal(state.room);
  }

  #stateAt(step) {
    const [, text, room, keys, bombs, items, taken, opened] = this.#play.states[step];
    return { text, room, keys, bombs, items, taken, opened };
  }

  #showOnMap(state) {
    const { rooms } = this.#map;
    const room = rooms[state.room];
    this.#hero.setAttribute('transform', room.getAttribute('transform'));
    if (this.#hero.parentNode !== room.ownerSVGElement) room.ownerSVGElement.append(this.#hero);
    this.#here.set([room, this.#map.tabOf(state.room)]);
    this.#walked.set(this.#doors.slice(0, this.#step + 1).filter(Boolean));
    this.#taken.set(this.#play.taken.slice(0, state.taken).map((number) => rooms[number]));
    this.#opened.set(this.#play.opened.slice(0, state.opened).flatMap((lock) => this.#locks.get(lock)));
    this.#greyed.set(this.#step === this.last ? this.#outOfReach : []);
  }

  #showInWords(state) {
    const part = (selector) => this.#section.querySelector(`.player ${selector}`);
    const held = (symbol, name, amount) =>
      element('span', { title: name, className: `held-${symbol}` }, icon(symbol), amount);
    const ending = this.#step === this.last ? [' ', element('strong', { className: 'ending' }, this.#play.ending)] : [];
    part('input').value = this.#step;
    part('.progress').textContent = `${this.#step} / ${this.last}`;
    part('.caption').replaceChildren(capitalised(state.text), ...ending);
    part('.hand').replaceChildren(
      held('small-key', 'Small keys in hand', `× ${state.keys}`),
      held('bomb', 'Bombs in hand', `× ${state.bombs < 0 ? '∞' : state.bombs}`),
      ...this.#play.items.slice(0, state.items).map(([symbol, name]) => held(symbol, name, symbol === 'item' ? name : '')),
    );
  }
}
