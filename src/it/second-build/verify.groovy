def game = new dev.temples.maven.Game(binding.variables)
def files = new File(basedir, "target/generated-sources/temples/com/example/second_build/temples").listFiles()
def before = files.collect { it.lastModified() }
assert before.size() == 3

def log = game.maven("compile")
assert log.contains("crypt: finishable")
assert log.contains("Nothing to compile")
assert files.collect { it.lastModified() } == before
