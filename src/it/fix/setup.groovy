def game = new dev.temples.maven.Game(binding.variables)
game.copy("../game/src/main/temples", "src/main/temples")
// Names that were free for a game's own data, and are now the format's.
game.edit("src/main/temples/crypt.json", '"id": "crypt",', '"id": "crypt",\n  "switches": 4, // on the fuse box')
game.edit("src/main/temples/crypt.json", '"name": "Porch"', '"name": "Porch", "sets": "tea"')
true
