def game = new dev.temples.maven.Game(binding.variables)
def crypt = "src/main/temples/crypt.json"

// The failed build gives the command that mends it.
def command = (game.log() =~ /mvn (temples:fix .*)/)[0][1].trim().split(" ")
assert game.maven(*command, "compile").contains("crypt: finishable")
assert game.read(crypt).contains('"properties": {\n    "switches": 4 // on the fuse box\n  },')
assert game.read(crypt).contains('"name": "Porch", "properties": {"sets": "tea"}')

game.removeKey()
def broken = game.read(crypt)
def fix = ["temples:fix", "-Dtemples.file=$crypt".toString()]
def log = game.maven(*fix, "-Dtemples.dryRun")
assert log.contains("[INFO] 1. ") && log.contains("+++ $crypt")
assert game.read(crypt) == broken
assert game.maven(*fix, "-Dtemples.repair=1", "compile").contains("Wrote $crypt. It gives crypt: finishable")
