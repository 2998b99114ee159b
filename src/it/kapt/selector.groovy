try {
    def version = ["gradle", "--version"].execute().text =~ /(?m)^Gradle (\d+)/
    return version.find() && version.group(1).toInteger() >= 8
} catch (IOException notOnThePath) {
    return false
}
