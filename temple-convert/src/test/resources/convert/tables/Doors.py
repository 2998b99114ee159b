"""Not a table: a docstring with a 'quote', a # and a ( in it."""


def create_doors(world, player):
    doors = [
        create_door(player, 'Mill Porch S', Nrml).dir(So, 0x21, Left, High).pos(0).portal(Z, 0x22),
        create_door(player, 'Mill Porch NW', Intr).dir(No, 0x21, Left, High).pos(2),
        create_door(player, 'Mill Porch ES', Intr).dir(Ea, 0x21, Bot, High).pos(1),
        create_door(player, 'Mill Store WS', Intr).dir(We, 0x21, Bot, High).pos(1),  # behind a crack
        create_door(player, 'Miller\'s Hall SW', Intr).dir(So, 0x21, Left, High).pos(2),
        create_door(player, "Miller's Hall NE", Nrml).dir(No, 0x21, Right, High).big_key(),
        create_door(player, "Miller's Hall Down Stairs", Sprl).dir(Dn, 0x21, 0, HTH).ss(A, 0x12, 0x80).small_key(),
        create_door(player, "Miller's Hall Hole", Hole),
        create_door(player, 'Mill Boss SE', Nrml).dir(So, 0x11, Right, High).no_exit().trap(0x4),
        create_door(player, 'Mill Cellar Up Stairs', Sprl).dir(Up, 0x30, 0, HTH).ss(A, 0x12, 0x80),
        create_door(player, 'Mill Cellar EN', Intr).dir(Ea, 0x30, Top, High).small_key(),
        create_door(player, 'Mill Vault WN', Intr).dir(We, 0x30, Top, High).small_key(),
        create_door(player, 'Mill Vault Warp', Warp),
        create_door(player, 'Mill Ledge Drop Down', Lgcl),
    ]
    world.doors += doors
    world.get_door('Mill Ledge Drop Down', player).barrier(CrystalBarrier.Blue)


def create_portals(world, player):
    dungeon_portals = [
        create_portal(player, 'Mill', world.get_door('Mill Porch S', player), 0x01, 0x02),
    ]
