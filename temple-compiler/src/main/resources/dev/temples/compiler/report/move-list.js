const MOVES_A_PAGE = 200;

/** The list of a play's moves. It holds one page of them, so a play of any length costs the same to show. */
class MoveList {
  #list;
  #play;
  #first = -1;
  #current = new Highlight('current');

  constructor(list, play) {
    this.#list = list;
    this.#play = play;
  }

  show(step) {
    const first = step - (step % MOVES_A_PAGE);
    if (first !== this.#first) this.#fill(first);
    const item = this.#list.querySelector(`[data-move="${step}"]`);
    this.#current.set([item]);
    this.#list.scrollTop = item.offsetTop - this.#list.clientHeight / 2;
  }

  #fill(first) {
    const { states, ending } = this.#play;
    const end = Math.min(first + MOVES_A_PAGE, states.length);
    const items = first > 0 ? [MoveList.#item(first - 1, 'more', 'Earlier moves…')] : [];
    for (let step = first; step < end; step++) {
      const [verb, text] = states[step];
      const item = MoveList.#item(step, verb, capitalised(text));
      if (step === states.length - 1) item.append(' ', element('strong', { className: 'ending' }, ending));
      items.push(item);
    }
    if (end < states.length) items.push(MoveList.#item(end, 'more', 'Later moves…'));
    this.#list.replaceChildren(...items);
    this.#first = first;
  }

  static #item(step, className, text) {
    const item = element('li', { className }, text);
    item.dataset.move = step;
    return item;
  }
}
