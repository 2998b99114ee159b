def create_dungeon_regions(world, player):
    world.regions += [
        create_dungeon_region(player, 'Mill Portal', 'Old Mill', None, ['Old Mill Exit', 'Enter Old Mill']),
        create_dungeon_region(player, 'Mill Porch', 'Old Mill', None, ['Mill Porch S', 'Mill Porch NW', 'Mill Porch ES']),
        create_dungeon_region(player, 'Mill Store', 'Old Mill', ['Old Mill - Left', 'Old Mill - Right'], ['Mill Store WS']),
        create_dungeon_region(player, "Miller's Hall", 'Old Mill', ['Old Mill - Rat Key Drop'],
                              ["Miller's Hall SW", "Miller's Hall NE", "Miller's Hall Down Stairs", "Miller's Hall Hole"]),
        create_dungeon_region(player, 'Mill Boss', 'Old Mill', ['Old Mill - Boss', 'Old Mill - Prize'], ['Mill Boss SE']),
        create_dungeon_region(player, 'Mill Cellar', 'Old Mill', ['Old Mill - Pot Key', 'Sluice'], ['Mill Cellar Up Stairs', 'Mill Cellar EN']),
        create_dungeon_region(player, 'Mill Vault', 'Old Mill', ['Old Mill - Vault'], ['Mill Vault WN', 'Mill Vault Warp']),
        create_dungeon_region(player, 'Mill Ledge', 'Old Mill', ['Old Mill - Big Chest'], ['Mill Ledge Drop Down']),
        create_dungeon_region(player, 'Barn Loft', 'Barn', ['Hay'] if not std_flag else None, []),
    ]


dungeon_events = ['Sluice']
