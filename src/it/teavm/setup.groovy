def game = new dev.temples.maven.Game(binding.variables)

game.copy("../game/src/main/temples", "src/main/temples")
true
