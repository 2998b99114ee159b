def game = new dev.temples.maven.Game(binding.variables)
["north", "south", "east"].each {
    game.copy("../game/src/main/temples", it + "/src/main/temples")
    game.edit(it + "/src/main/temples/crypt.json", '"id": "crypt"', '"id": "' + it + '"')
}
true
