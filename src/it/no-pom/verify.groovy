def game = new dev.temples.maven.Game(binding.variables)
def check = "dev.temples:temple-maven-plugin:$templesVersion:check".toString()

assert game.log().contains("crypt: finishable")
assert game.list("target") == ["temples"]

// The first run's reports now lie inside the source directory, and are not temples.
game.edit("crypt.json", '"key", "map"', '"map"')
def log = game.mavenFails(check, "-Dtemples.sourceDirectory=.")
assert log.contains("[ERROR] crypt.json:[14,")
assert log.contains("1 of 1 temple has errors.")

assert game.mavenFails(check).contains("which does not exist")
