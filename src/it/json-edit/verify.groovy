def game = new dev.temples.maven.Game(binding.variables)
def temple = new File(basedir, "src/main/temples/crypt.json")
def saved = temple.lastModified()

game.removeKey()
temple.setLastModified(saved)
assert game.mavenFails("compile").contains("softlock (R2)")
