def game = new dev.temples.maven.Game(binding.variables)
def generated = "target/generated-sources/annotations/com/example/game/"

assert game.log().contains("crypt: finishable")
assert game.java("com.example.game.Main").contains("Crypt starts in Porch")
assert game.exists("target/temples/index.html")

game.maven("dev.temples:temple-maven-plugin:$templesVersion:generate", "-Dtemples.packageName=com.example.game",
        "-Dtemples.outputDirectory=by-plugin")
assert game.list(generated) == game.list("by-plugin/com/example/game")
game.list(generated).each { assert game.read(generated + it) == game.read("by-plugin/com/example/game/" + it) }

game.removeKey()
def log = game.mavenFails("compile")
assert log.contains("crypt.json:[14,")
assert log.contains("<- the temple is lost here")
assert !log.contains("cannot find symbol")

game.restoreKey()
game.write("src/main/java/module-info.java", "module game { requires dev.temples.model; }")
game.maven("compile")

game.edit("src/main/temples/crypt.json", '"id": "crypt"', '"id": "tomb"')
assert game.mavenFails("compile").contains("cannot find symbol")
