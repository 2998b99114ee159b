def game = new dev.temples.maven.Game(binding.variables)

def onTheJvm = game.java("com.example.game.Main")
["crypt", "well", "yard"].each { assert onTheJvm.contains("$it is finishable\n") && onTheJvm.contains("$it is won\n") }
assert onTheJvm.contains("Water is now low.")
assert onTheJvm.contains("The temple has changed. You carry on where you were.")

def java = new File(System.getProperty("java.home"), "bin/java").path
def rhino = new File(localRepositoryPath, "org/mozilla/rhino/1.9.2/rhino-1.9.2.jar")
def classPath = "target/test-classes" + File.pathSeparator + rhino
assert game.run(java, "-cp", classPath, "Browser", "target/javascript/classes.js") == onTheJvm
true
