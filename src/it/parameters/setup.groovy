def game = new dev.temples.maven.Game(binding.variables)
["src/main/temples", "src/main/temples/drafts", "src/bonus/temples"].each { game.copy("../game/src/main/temples", it) }
game.edit("src/main/temples/crypt.json", '"key", "map"', '"key"')
game.edit("src/main/temples/crypt.json", '"id": "crypt",', '"id": "crypt", "difficulty": "easy",')
game.write("src/main/temples/drafts/crypt.plan.json", "not JSON")
true
