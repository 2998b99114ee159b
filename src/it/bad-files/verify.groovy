def game = new dev.temples.maven.Game(binding.variables)
def log = game.log()

assert log.contains("[ERROR] src/main/temples/cut-off.json:[")
assert log =~ /\[ERROR] src\/main\/temples\/deep\/slip.json:\[3,\d+] .*"sides"/
assert log.contains("[ERROR] src/main/temples/lonely.plan.json:[1,1]")
assert log.contains("3 of 3 temples have errors.")
assert !log.contains("\tat ")
assert game.read("target/temples/report.json").count('"invalid"') >= 3
