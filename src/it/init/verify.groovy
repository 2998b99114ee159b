def game = new dev.temples.maven.Game(binding.variables)

assert game.log().contains("starter: finishable")
assert game.exists("target/classes/com/example/starter/temples/StarterTemple.class")
