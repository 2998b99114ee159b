# The Old Mill: a made-up dungeon, in the syntax of the door randomizer's tables.
version_number = '1.4.6'
