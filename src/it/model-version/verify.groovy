def game = new dev.temples.maven.Game(binding.variables)

assert game.log().contains("The generated classes need temple-model to compile")
assert game.mavenFails("temples:generate", "-Pold").contains("is $templesVersion but temple-model is 0.0.1")
