def create_rooms(world, player):
    world.rooms += [
        Room(player, 0x21, 0x1000).door(Position.SouthW, DoorKind.DungeonEntrance)
        .door(Position.InteriorW, DoorKind.Trap2).door(Position.InteriorS, DoorKind.Bombable),
    ]
    world.get_room(0x21, player).swap(1, 2)
    if world.enemy_shuffle[player] != 'none':
        world.get_room(0x21, player).change(1, DoorKind.Normal)
