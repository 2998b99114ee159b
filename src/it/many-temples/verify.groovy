def game = new dev.temples.maven.Game(binding.variables)

assert game.log().count(": finishable") == 500
assert game.exists("target/temples/index.html")
assert game.exists("target/classes/com/example/many_temples/temples/Moon499Temple.class")
