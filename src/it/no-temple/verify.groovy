def game = new dev.temples.maven.Game(binding.variables)
def source = "target/generated-sources/temples/com/example/no_temple/temples/CryptTemple.java"
assert new File(basedir, "src/main/temples").renameTo(new File(basedir, "src/main/temple"))

def log = game.mavenFails("compile")
assert log.contains("There is no temple")
assert log =~ /temple misnamed\?/
assert game.exists(source)
assert game.exists("target/temples/crypt.layout.json")

assert game.maven("compile", "-Dtemples.skip") =~ /\[WARNING] .* compiled unchecked/
assert game.exists(source)
