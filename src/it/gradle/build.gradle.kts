plugins { java }

repositories {
    mavenLocal()
    mavenCentral()
}

dependencies {
    implementation("dev.temples:temple-model:0.1.0-SNAPSHOT")
    annotationProcessor("dev.temples:temple-compiler:0.1.0-SNAPSHOT")
}

tasks.compileJava {
    val temples = layout.projectDirectory.dir("src/main/temples")
    val reports = layout.buildDirectory.dir("temples").get()
    inputs.files(temples).withPathSensitivity(PathSensitivity.RELATIVE) // an edit to the JSON runs the check again
    outputs.dir(reports) // the build cache restores the reports with the classes
    options.compilerArgumentProviders.add(CommandLineArgumentProvider { // keeps the paths out of the cache's key
        listOf("-Atemples.sourceDirectory=$temples", "-Atemples.reportDirectory=$reports")
    })
}

tasks.compileJava { options.compilerArgs.addAll(listOf("-Xlint:all", "-Werror")) }
