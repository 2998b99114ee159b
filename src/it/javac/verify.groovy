def game = new dev.temples.maven.Game(binding.variables)
game.copy("../game/src/main/temples", "src/main/temples")
game.copy("../processor/src/main/java", "src/main/java")
String[] build = ["env", "MAVEN_REPO=$localRepositoryPath", "sh", "build.sh"]

assert game.run(build).trim() == "Note: crypt: finishable, 8 rooms on 1 floor"
assert game.exists("out/com/example/game/CryptTemple.class")

game.removeKey()
assert game.runFails(build).contains("package-info.java:1: error: src/main/temples/crypt.json:[14,")

game.restoreKey()
game.write("Uses.java", "import com.example.game.CryptRoom; class Uses { CryptRoom room; }")
game.write("forgetful.sh", game.read("build.sh").replace("-Atemples.sourceDirectory=src/main/temples", "Uses.java").replace("-d out", "-d fresh"))
def log = game.runFails("env", "MAVEN_REPO=$localRepositoryPath", "sh", "forgetful.sh")
assert log.contains("Add the compiler option -Atemples.sourceDirectory=")
assert log.trim().endsWith("1 error")

// A map needs one more option, and no more jars.
game.copy("../maps/src", "src")
assert game.runFails(build).contains("-Atemples.mapInputs=")
game.edit("build.sh", "-Atemples.sourceDirectory", "-Atemples.mapInputs=src/main/resources -Atemples.sourceDirectory")
assert game.run(build).contains("keep: finishable")

// A modular game loads a temple at run time, for which the model must export its inner packages to the compiler.
game.write("editor/module-info.java", "module editor { requires dev.temples.model; requires temple.compiler; requires com.fasterxml.jackson.core; }")
game.write("editor/editor/Main.java", """package editor; class Main { public static void main(String[] files) {
    System.out.println(dev.temples.compiler.TempleFiles.load(java.nio.file.Path.of(files[0])).verdict()); } }""")
game.write("editor.sh", game.read("build.sh").replaceFirst(/(?s)javac .*/, "") + '''
modules=$compiler:$model:$jackson:$javapoet
javac -p "$modules" -d editor-out editor/module-info.java editor/editor/Main.java
java -p "$modules:editor-out" -m editor/editor.Main src/main/temples/crypt.json''')
assert game.run("env", "MAVEN_REPO=$localRepositoryPath", "sh", "editor.sh").trim() == "FINISHABLE"

// The game's model is from another release: on the class path, then on the module path.
def model = "$localRepositoryPath/dev/temples/temple-model/$templesVersion/temple-model-${templesVersion}.jar"
def mismatch = "temple-compiler is $templesVersion but temple-model is 0.0.1"
game.run("cp", model.toString(), "old.jar")
game.write("dev/temples/version.txt", "0.0.1")
game.run("jar", "--update", "--file", "old.jar", "dev/temples/version.txt")
game.edit("build.sh", '-cp "$model"', "-cp old.jar")
assert game.runFails(build).contains(mismatch)

game.write("module-info.java", "module game { requires dev.temples.model; }")
game.edit("build.sh", "-d out -cp old.jar", "-d modular -p old.jar module-info.java")
assert game.runFails(build).contains(mismatch)
