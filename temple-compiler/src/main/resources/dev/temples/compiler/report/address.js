const VIEW_KEYS = ['floor', 'room', 'play', 'step', 'tile', 'mark', 'dungeon'];
const SETTLE_MILLIS = 200;

/**
 * The one state of the page, kept in its address: `#temple-crypt?floor=B1&room=B1:3,1&step=4`. Controls only change it,
 * and the page only draws it, so Back, a reload and a link all show the same.
 */
class Address {
  #draw;
  #pending;
  /** `temple` and the `VIEW_KEYS`, as texts. Each may be missing. */
  view = {};

  constructor(draw) {
    this.#draw = draw;
    addEventListener('hashchange', () => this.follow());
  }

  follow() {
    clearTimeout(this.#pending);
    const [, temple, query] = /^#temple-([^?]*)\??(.*)/s.exec(location.hash) ?? [];
    this.view = { ...Object.fromEntries(new URLSearchParams(query)), temple: temple && Address.#decoded(temple) };
    this.#draw(this.view, true);
  }

  /** `how` is `push` for a change that Back undoes, `replace` for one that it skips, or `soon` for one of a rush. */
  go(view, how, pan) {
    if (this.#pending && how === 'push') this.#write('replace');
    clearTimeout(this.#pending);
    // Back returns to the part of the map that was left.
    if (how === 'push') history.replaceState({ pan }, '');
    this.view = view;
    // Browsers refuse hundreds of changes of address in a row, as a held key or a slider would make.
    if (how === 'soon') this.#pending = setTimeout(() => this.#write('replace'), SETTLE_MILLIS);
    else this.#write(how);
    this.#draw(view, false);
  }

  #write(how) {
    this.#pending = undefined;
    const given = VIEW_KEYS.filter((key) => this.view[key] !== undefined);
    const query = String(new URLSearchParams(given.map((key) => [key, this.view[key]])));
    const hash = `#temple-${encodeURIComponent(this.view.temple)}?${query.replace(/%3A|%2C/g, decodeURIComponent)}`;
    if (hash !== location.hash) history[`${how}State`](null, '', hash);
  }

  /** A typed `%` that escapes nothing stands for itself. */
  static #decoded(text) {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }
}
