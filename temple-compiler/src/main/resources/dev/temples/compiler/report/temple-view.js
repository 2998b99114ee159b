/** Brings a temple's section to life, and returns its player if it has a play. */
function openTemple(section) {
  const data = JSON.parse(section.querySelector('script').textContent);
  const map = new MapView(section);
  if (data.rooms.length === 0) return null;
  map.reveal(data.start);

  const player = data.play ? new Player(section, map, data) : null;
  if (!player) for (const room of data.outOfReach ?? []) map.rooms[room].classList.add('out-of-reach');

  const selected = new Highlight('selected');
  const select = (room) => {
    selected.set([map.rooms[room]]);
    showRoom(section.querySelector('.room-card'), data, room);
    section.querySelector('aside').scrollTop = 0;
  };
  onActivate(section, '[data-to], [data-room]', (target) => {
    if (target.dataset.to === undefined) return select(Number(target.dataset.room));
    const landing = Number(target.dataset.to);
    select(landing);
    map.reveal(landing);
    map.rooms[landing].focus();
  });

  const marked = new Highlight('marked');
  onActivate(section, '[data-rooms]', (note) => {
    // A drag that selects text, such as a plan edit to copy, also ends in a click.
    if (!getSelection().isCollapsed && note.contains(getSelection().anchorNode)) return;
    if (note.classList.contains('marked')) return marked.set([]);
    const rooms = note.dataset.rooms.split(' ').map(Number);
    marked.set([note, ...rooms.flatMap((room) => [map.rooms[room], map.tabOf(room)])]);
    if ('lastMove' in note.dataset) player?.advance('last');
    map.reveal(rooms[0]);
    map.bringIntoView();
  });
  return player;
}
