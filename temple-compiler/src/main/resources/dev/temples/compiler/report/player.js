/** How often a body's outline is repeated along its walk. */
const MOST_PRINTS = 500;

/**
 * Shows one step of one play. The build has worked out what each step `changes`, as values by key, so no rule of the game
 * is repeated here. A part of a drawing names its key in `data-state` and gets the value in `data-now`.
 */
class Player {
  #section;
  #map;
  #plays;
  #play;
  #moves;
  #fatal;
  #parts = new Map();
  #shown = new Map();
  #here = new Highlight('here');
  #prints = svgElement('g', { class: 'prints' });
  #trail = svgElement('path', { class: 'trail' });
  hero = svgElement('g', { class: 'hero' });

  constructor(section, drawings, map, plays) {
    this.#section = section;
    this.#map = map;
    this.#plays = plays;
    this.#fatal = [...drawings.querySelectorAll('.fatal')];
    const [width, height, rx] = plays[0].body;
    const size = width ? Math.min(28, width, height) : 28;
    if (width) this.hero.append(svgElement('rect', { class: 'body', x: -width / 2, y: -height / 2, width, height, rx }));
    this.hero.append(svgElement('use', { href: '#hero', x: -size / 2, y: -size / 2, width: size, height: size }));
    for (const part of drawings.querySelectorAll('[data-state]')) {
      if (!this.#parts.has(part.dataset.state)) this.#parts.set(part.dataset.state, []);
      this.#parts.get(part.dataset.state).push(part);
    }
  }

  /** Makes one of the plays the one that all else here is about. */
  choose(number) {
    if (this.#play === this.#plays[number]) return;
    this.#play = this.#plays[number];
    this.#moves = new MoveList(this.#section.querySelector('.moves'), this.#play);
    this.last = this.#play.steps.length - 1;
    for (const mark of this.#fatal) mark.classList.toggle('played', Number(mark.dataset.play) === number);
    Object.assign(this.#section.dataset, { playing: number, loses: this.#play.loses });
    this.#section.querySelector('.play-title').textContent = this.#play.title;
    this.#section.querySelector('.player input').max = this.last;
    const menu = this.#section.querySelector('.player select');
    if (menu) menu.selectedIndex = number;
  }

  /** A step is a move, or a run of like moves. Messages and the address count moves. */
  stepOf(move) {
    return this.#play.steps.findIndex(({ number }) => number >= move);
  }

  moveOf(step) {
    return this.#play.steps[step].number;
  }

  /** Where the hero is during a step, as floor, x and y: one point, or one for each tile walked. */
  points(step) {
    const points = [];
    for (const [floor, x, y, count = 1, lastX = x, lastY = y] of this.#play.steps[step].at) {
      const gaps = Math.max(1, count - 1);
      for (let i = 0; i < count; i++) points.push([floor, x + (i * (lastX - x)) / gaps, y + (i * (lastY - y)) / gaps]);
    }
    return points;
  }

  /** `tile` is the number of a point on the way, before the step's move is made; without it, the move is made. */
  show(step, tile) {
    const state = new Map();
    for (const { changes = {} } of this.#play.steps.slice(0, tile === undefined ? step + 1 : step)) {
      for (const key in changes) state.set(key, changes[key]);
    }
    for (const [key, parts] of this.#parts) {
      if (state.get(key) !== this.#shown.get(key)) for (const part of parts) part.dataset.now = state.get(key) ?? '';
    }
    this.#shown = state;
    this.#showHero(step, tile);
    this.#showInWords(step, tile, state);
    this.#moves.show(step);
  }

  #showHero(step, tile) {
    const points = this.points(step).slice(0, tile === undefined ? undefined : tile + 1);
    const [floor, x, y] = points.at(-1);
    const onFloor = points.filter((point) => point[0] === floor).map(([, ...place]) => place);
    const jumps = (place, i) => i === 0 || Math.hypot(place[0] - onFloor[i - 1][0], place[1] - onFloor[i - 1][1]) > this.#play.stride * 1.6;
    this.#trail.setAttribute('d', onFloor.map((place, i) => (jumps(place, i) ? 'M' : 'L') + place).join(''));
    const [width, height, rx] = this.#play.body;
    const prints = width ? onFloor.slice(-MOST_PRINTS, -1) : [];
    this.#prints.replaceChildren(...prints.map(([left, top]) => svgElement('rect', { x: left - width / 2, y: top - height / 2, width, height, rx })));
    this.hero.setAttribute('transform', `translate(${x} ${y})`);
    if (this.hero.parentNode !== this.#map.floors[floor]) this.#map.floors[floor].append(this.#prints, this.#trail, this.hero);
    const room = tile === undefined ? this.#map.rooms[this.#play.steps[step].room] : undefined;
    this.#here.set([room, this.#map.tabs[floor]].filter(Boolean));
  }

  #showInWords(step, tile, state) {
    const part = (selector) => this.#section.querySelector(`.player ${selector}`);
    const { steps, ending, hand } = this.#play;
    const walking = tile === undefined ? [] : [element('span', { className: 'quiet' }, ` · tile ${tile} of ${this.points(step).length - 1}`)];
    const last = step === this.last && tile === undefined ? [' ', element('strong', { className: 'ending' }, ending)] : [];
    part('input').value = step;
    part('.progress').textContent = `${this.moveOf(step)} / ${this.moveOf(this.last)}`;
    part('.caption').replaceChildren(capitalised(steps[step].text), ...walking, ...last);
    part('.hand').replaceChildren(
      ...hand
        .filter(({ key }) => typeof state.get(key) === 'string')
        .sort((a, b) => (a.symbol === 'lever') - (b.symbol === 'lever'))
        .map(({ key, symbol, colour, title }) => {
          const changed = step > 0 && tile === undefined && key in (steps[step].changes ?? {});
          return element('span', { title, className: changed ? 'changed' : '' }, icon(symbol, colour), state.get(key));
        }),
    );
    part('.hand').scrollTop = part('.changed')?.offsetTop ?? 0;
  }
}
