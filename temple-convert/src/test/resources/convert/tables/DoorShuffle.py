def unrelated(world):
    return sorted((door for door in world.doors if door.name), key=lambda door: f'{door.name!r}')


logical_connections = [('Mill Ledge Drop Down', "Miller's Hall")]
vanilla_logical_connections = []
spiral_staircases = [("Miller's Hall Down Stairs", 'Mill Cellar Up Stairs')]
straight_staircases = []
open_edges = []
falldown_pits = [("Miller's Hall Hole", 'Mill Cellar')]
dungeon_warps = [('Mill Vault Warp', 'Mill Ledge')]
ladders = []
interior_doors = [
    ('Mill Porch NW', "Miller's Hall SW"),
    ('Mill Porch ES', 'Mill Store WS'),
    ('Mill Cellar EN', 'Mill Vault WN'),
]
default_door_connections = []
default_one_way_connections = [("Miller's Hall NE", 'Mill Boss SE')]
