const SMALLEST_READABLE_SCALE = 0.7;
const SMALLEST_TILE_SCALE = 0.45;
const SCROLLING_SCALE = 0.85;
const ZOOM_FACTOR = 1.3;
const DRAG_THRESHOLD = 4;
const ARROW_PIXELS = 80;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A window on one drawing at a time, which scrolls, drags and zooms. */
class Viewport {
  #largest;
  #onMove;
  /** A scale, `fit` for the whole drawing, or `auto` for the whole drawing if its names stay readable. */
  #zoom = 'auto';
  scale = 1;
  drawing;

  /** `panel` holds the `.viewport` and its zoom buttons. */
  constructor(panel, largest, onMove = () => {}) {
    this.node = panel.querySelector('.viewport');
    this.#largest = largest;
    this.#onMove = onMove;
    onActivate(panel, '[data-zoom]', (button) => this.#changeZoom(button.dataset.zoom));
    this.node.addEventListener('scroll', onMove);
    this.node.addEventListener('keydown', (event) => this.press(event));
    this.node.addEventListener('pointerdown', (event) => this.#drag(event));
    new ResizeObserver(() => this.#resize()).observe(this.node, { box: 'border-box' });
  }

  show(drawing) {
    this.drawing = drawing;
    this.node.replaceChildren(drawing);
    this.#resize();
  }

  get pan() {
    return [this.node.scrollLeft / this.scale, this.node.scrollTop / this.scale];
  }

  set pan([left, top]) {
    this.node.scrollTo(left * this.scale, top * this.scale);
  }

  /** Scrolls if a part of the drawing is at the edge or beyond. */
  reveal(part) {
    const box = part.getBoundingClientRect();
    const view = this.node.getBoundingClientRect();
    const margin = Math.min(30, box.height / 2);
    if (box.left < view.left + margin || box.right > view.right - margin) {
      this.node.scrollLeft += (box.left + box.right - view.left - view.right) / 2;
    }
    if (box.top < view.top + margin || box.bottom > view.bottom - margin) {
      this.node.scrollTop += (box.top + box.bottom - view.top - view.bottom) / 2;
    }
    this.#onMove();
  }

  /** An arrow key that has nothing to scroll here is left to the page. */
  press(event) {
    if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
    const { scrollLeft, scrollTop } = this.node;
    this.node.scrollBy(...ARROWS[event.key].map((way) => way * ARROW_PIXELS));
    if (scrollLeft !== this.node.scrollLeft || scrollTop !== this.node.scrollTop) event.preventDefault();
  }

  /** Fingers and scroll bars pan by themselves. Once captured, the pointer's release is no click on a room. */
  #drag(down) {
    const { node } = this;
    const box = node.getBoundingClientRect();
    const onScrollBar = down.clientX - box.left > node.clientWidth || down.clientY - box.top > node.clientHeight;
    if (down.pointerType === 'touch' || down.button !== 0 || onScrollBar) return;
    const { scrollLeft, scrollTop } = node;
    const end = new AbortController();
    const follow = (move) => {
      const [x, y] = [move.clientX - down.clientX, move.clientY - down.clientY];
      if (Math.hypot(x, y) > DRAG_THRESHOLD) node.setPointerCapture(move.pointerId);
      if (node.hasPointerCapture(move.pointerId)) node.scrollTo(scrollLeft - x, scrollTop - y);
    };
    addEventListener('pointermove', follow, { signal: end.signal });
    for (const last of ['pointerup', 'pointercancel']) addEventListener(last, () => end.abort(), { signal: end.signal });
  }

  #changeZoom(change) {
    const { node, scale } = this;
    const x = node.scrollLeft + node.clientWidth / 2;
    const y = node.scrollTop + node.clientHeight / 2;
    this.#zoom = change === 'fit' ? 'fit' : clamped(change === 'in' ? scale * ZOOM_FACTOR : scale / ZOOM_FACTOR, 0.005, 3);
    this.#resize();
    const growth = this.scale / scale;
    node.scrollTo(x * growth - node.clientWidth / 2, y * growth - node.clientHeight / 2);
  }

  #resize() {
    const { offsetWidth, offsetHeight } = this.node;
    if (!this.drawing || offsetWidth === 0) return;
    const { width, height } = this.drawing.viewBox.baseVal;
    const fit = Math.min((offsetWidth - 2) / width, (offsetHeight - 2) / height, this.#largest);
    const readable = this.drawing.matches('.level') ? SMALLEST_TILE_SCALE : SMALLEST_READABLE_SCALE;
    const auto = fit < readable ? SCROLLING_SCALE : fit;
    this.scale = { fit, auto }[this.#zoom] ?? this.#zoom;
    this.drawing.style.width = `${width * this.scale}px`;
    this.drawing.style.height = `${height * this.scale}px`;
    this.#onMove();
  }
}
