def game = new dev.temples.maven.Game(binding.variables)
game.copy("../game/src/main/temples", "src/main/temples")
game.copy("../processor/src/main/java", "src/main/java")
String[] build = ["env", "MAVEN_REPO=$localRepositoryPath", "sh", "build.sh"]

assert game.run(build).trim() == "Note: crypt: finishable, 8 rooms on 1 floor"
assert game.exists("out/com/example/game/CryptTemple.class")

game.removeKey()
assert game.runFails(build).contains("package-info.java:1: error: src/main/temples/crypt.json:[14,")

game.restoreKey()
game.write("old/META-INF/maven/dev.temples/temple-model/pom.properties", "version=0.0.1")
game.edit("build.sh", '-cp "$model"', '-cp "old:$model"')
assert game.runFails(build).contains("temple-compiler is $templesVersion but temple-model is 0.0.1")
