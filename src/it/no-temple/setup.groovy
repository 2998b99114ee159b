new dev.temples.maven.Game(binding.variables).copy("../game/src/main/temples", "src/main/temples")
true
