const MOVES_A_PAGE = 200;

/**
 * The list of a play's moves. It holds one page of them, so a play of any length costs the same to show. The current
 * move is its one tab stop, and the arrow keys go on from there.
 */
class MoveList {
  #list;
  #play;
  #first = -1;
  #current;

  constructor(list, play) {
    this.#list = list;
    this.#play = play;
  }

  show(step) {
    const hadFocus = this.#list.contains(document.activeElement);
    const first = step - (step % MOVES_A_PAGE);
    if (first !== this.#first) this.#fill(first);
    if (this.#current) Object.assign(this.#current, { tabIndex: -1, ariaSelected: false });
    this.#current = Object.assign(this.#list.querySelector(`[data-move="${this.#play.steps[step].number}"]`), { tabIndex: 0, ariaSelected: true });
    if (hadFocus) this.#current.focus({ preventScroll: true });
    this.#list.scrollTop = this.#current.offsetTop - this.#list.clientHeight / 2;
  }

  #fill(first) {
    const { steps, ending } = this.#play;
    const end = Math.min(first + MOVES_A_PAGE, steps.length);
    const items = first > 0 ? [this.#item(first - 1, 'more', 'Earlier moves…')] : [];
    for (let step = first; step < end; step++) {
      const item = this.#item(step, steps[step].verb, capitalised(steps[step].text));
      if (step === steps.length - 1) item.append(' ', element('strong', { className: 'ending' }, ending));
      items.push(item);
    }
    if (end < steps.length) items.push(this.#item(end, 'more', 'Later moves…'));
    this.#list.replaceChildren(...items);
    this.#first = first;
  }

  #item(step, className, text) {
    const item = element('li', { className, role: 'option', tabIndex: -1 }, text);
    item.dataset.move = this.#play.steps[step].number;
    return item;
  }
}
