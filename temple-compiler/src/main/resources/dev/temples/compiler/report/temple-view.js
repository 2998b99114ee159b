/** Draws a temple's section as a view of the address says. */
class TempleView {
  #selected = new Highlight('selected');
  #marked = new Highlight('marked');
  #greyed = new Highlight('out-of-reach');
  #missed = new Highlight('missed');
  #card;
  #controls;
  #logic;
  /** The view that is drawn, in numbers. */
  now = {};

  constructor(section, name, address) {
    const drawings = section.querySelector('template').content;
    this.data = JSON.parse(drawings.querySelector('script').textContent);
    if (this.data.rooms.length === 0) return;
    for (const room of this.data.rooms) room.label = `${room.title}, ${room.cell}`;
    this.map = new MapView(section, drawings, this.data);
    this.player = this.data.plays.length > 0 ? new Player(section, drawings, this.map, this.data.plays) : undefined;
    this.#card = new RoomCard(section.querySelector('.room-card'), this.data);
    const logic = [...drawings.querySelectorAll('.logic')];
    const within = (root) => [...root.querySelectorAll('[data-rooms]')];
    this.marks = [...within(section.querySelector('aside')), ...logic.flatMap(within), ...within(section.querySelector('.records'))];
    if (logic.length > 0) this.#logic = new LogicView(section.querySelector('.logic-card'), logic, this.data.dungeons);
    offerSearch(section.querySelector('.search'), this.data);
    this.#controls = new Controls(section, this, (changes, how) => address.go({ temple: name, ...this.#texts(changes) }, how, this.map.viewport.pan));
  }

  press(event) {
    this.#controls?.press(event);
  }

  roomsOf(mark) {
    return this.marks[mark]?.dataset.rooms.split(' ').map(Number) ?? [];
  }

  heroFloor(step, tile) {
    return this.player?.points(step).at(tile ?? -1)[0];
  }

  /** Scrolls the map and the page to the first of these keys of the address that names something on this floor. */
  bringIntoView(keys) {
    const { map, now } = this;
    if (!map) return;
    if (keys[0] === 'dungeon') return this.#logic?.bringIntoView();
    const hero = [this.player?.hero];
    const named = { room: [map.rooms[now.room]], step: hero, tile: hero, mark: [...map.pins, ...this.roomsOf(now.mark).map((room) => map.rooms[room])] };
    const part = keys.flatMap((key) => named[key]).find((candidate) => candidate?.isConnected);
    map.reveal([part]);
    if (keys.includes('room') || keys.includes('mark')) this.#card.bringIntoView();
    map.bringIntoView(part, this.#card.top);
  }

  /** Returns what the view names and the temple lacks. `pan` is where the map was when this view was left. */
  show(view, pan) {
    if (!this.map) return [];
    const { map, player, data } = this;
    const [before, missing] = [this.now, []];
    const now = (this.now = this.#numbers(view, missing));
    map.showFloor(now.floor);
    this.#logic?.show(now.dungeon);
    const moved = now.play !== before.play || now.step !== before.step || now.tile !== before.tile;
    if (moved) player?.show(now.step, now.tile);
    const ended = now.step === (player?.last ?? 0) && now.tile === undefined;
    const { outOfReach, missed } = data.plays[now.play] ?? data;
    this.#greyed.set(ended ? outOfReach.map((room) => map.rooms[room]) : []);
    this.#missed.set(missed === undefined ? [] : [map.rooms[missed], map.tabs[map.floorOf(missed)]]);
    const room = map.rooms[now.room];
    this.#selected.set(room ? [room] : []);
    if (now.room !== before.room || now.mark !== before.mark) this.#card.show(now.room, this.marks[now.mark]?.closest('.records li'));
    const marked = this.roomsOf(now.mark).map((number) => map.rooms[number]);
    const tabs = this.roomsOf(now.mark).map((number) => map.tabs[map.floorOf(number)]);
    this.#marked.set(now.mark === undefined ? [] : [this.marks[now.mark], ...marked, ...tabs]);
    if (now.mark !== before.mark) map.pin(JSON.parse(this.marks[now.mark]?.dataset.pins ?? '[]'));

    // The corner of a large floor may be void, so it opens on what changed, or else on the room most worth seeing.
    const hero = player?.hero;
    const rooms = now.floor === before.floor ? [] : map.floors[now.floor].querySelectorAll('[data-room]');
    map.reveal([
      ...(now.room === before.room ? [] : [room]),
      ...(moved ? [hero] : []),
      ...(now.mark === before.mark ? [] : [...map.pins, ...marked]),
      ...(now.floor === before.floor ? [] : [room, ...map.pins, ...marked, hero, map.rooms[data.start], rooms[rooms.length >> 1]]),
    ]);
    if (pan) map.viewport.pan = pan;
    return missing;
  }

  #numbers(view, missing) {
    const checked = (key, number, count) => {
      if (view[key] === undefined) return undefined;
      if (Number.isInteger(number) && number >= 0 && number < count) return number;
      missing.push(`${key} “${view[key]}” in this temple`);
      return undefined;
    };
    const { rooms, floors, start, plays, dungeons } = this.data;
    const play = checked('play', Number(view.play), plays.length) ?? 0;
    this.player?.choose(play);
    const dungeon = checked('dungeon', dungeons.indexOf(view.dungeon), dungeons.length);
    const room = checked('room', rooms.findIndex(({ key }) => key === view.room), rooms.length);
    const step = checked('step', /^\d+$/.test(view.step) && (this.player?.stepOf(Number(view.step)) ?? Number(view.step)), (this.player?.last ?? 0) + 1) ?? 0;
    const tile = checked('tile', Number(view.tile), (this.player?.points(step).length ?? 0) - 1);
    const mark = checked('mark', Number(view.mark), this.marks.length);
    const floor =
      checked('floor', floors.findIndex(({ name }) => name === view.floor), floors.length) ??
      this.#floorOf(room ?? (step === 0 ? this.roomsOf(mark)[0] : undefined)) ?? this.heroFloor(step, tile) ?? this.#floorOf(start);
    return { floor, room, play, step, tile, mark, dungeon };
  }

  #floorOf(room) {
    return room === undefined ? undefined : this.map.floorOf(room);
  }

  /** Floors and rooms go by name, so that a link outlives an edit to the temple. */
  #texts(changes) {
    const { floor, room, play, step, tile, mark, dungeon } = { ...this.now, ...changes };
    const { floors, rooms, dungeons } = this.data;
    const move = step ? this.player.moveOf(step) : undefined;
    return { floor: floors[floor].name, room: rooms[room]?.key, play: play || undefined, step: move, tile, mark, dungeon: dungeons[dungeon] };
  }
}
