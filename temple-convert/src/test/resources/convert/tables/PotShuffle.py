vanilla_pots = {
    0x30: [Pot(140, 6, PotItem.Key, 'Mill Cellar', obj=RoomObject(0x100, [0x01, 0x02])),
           Pot(12, 16, PotItem.Heart, 'Mill Cellar')],
}

key_drop_data = {
    'Old Mill - Pot Key': ['Pot', 0x30, 'in a pot', 'Small Key (Old Mill)'],
    'Old Mill - Rat Key Drop': ['Drop', (0x100, 0x21, 2), 'dropped', 'Small Key (Old Mill)'],
}
