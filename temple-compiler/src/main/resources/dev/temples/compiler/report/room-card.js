/** Fills the card that describes the selected room. */
function showRoom(card, data, number) {
  const room = data.rooms[number];
  const constant = data.roomEnum
    ? element('code', {}, `${data.roomEnum}.${room.constant}`)
    : 'none: the temple has too many rooms to become Java';
  const exits = room.exits.map(([way, to]) => {
    const link = element('button', { className: 'exit' }, `${data.rooms[to].title}, ${data.rooms[to].cell}`);
    link.dataset.to = to;
    return element('p', {}, `${way}: `, link);
  });
  const rows = [
    ['Room', `${room.type} · ${room.cell}`],
    ['Constant', constant],
    ['Contents', room.loot ?? 'nothing'],
    ['Chore', room.chore],
    ['Quests', room.quests],
    ['Exits', exits.length > 0 ? exits : 'none'],
    ['Source', element('code', {}, room.source)],
  ];
  const entries = rows
    .filter(([, value]) => value)
    .flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, ...[value].flat())]);
  card.replaceChildren(element('h3', {}, room.title), element('dl', {}, ...entries));
}
