rootProject.name = "game"

buildCache { local { directory = file(providers.gradleProperty("cache").getOrElse("build-cache")) } }
