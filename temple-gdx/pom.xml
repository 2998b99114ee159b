<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.temples</groupId>
    <artifactId>temples-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>temple-gdx</artifactId>
  <name>Temples for libGDX</name>
  <description>Binds the objects and coordinates of a libGDX TiledMap to a temple.</description>

  <properties>
    <!-- libGDX's classes name annotations that it does not ship. -->
    <lint>all,-classfile</lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.temples</groupId>
      <artifactId>temple-model</artifactId>
    </dependency>
    <dependency>
      <!-- The oldest that is supported. The game brings its own. -->
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.5</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.temples</groupId>
      <artifactId>temple-compiler</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.temples.gdx</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>newer-libgdx</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <reportNameSuffix>newer-libgdx</reportNameSuffix>
              <classpathDependencyExcludes>com.badlogicgames.gdx:gdx</classpathDependencyExcludes>
              <additionalClasspathDependencies>
                <additionalClasspathDependency>
                  <groupId>com.badlogicgames.gdx</groupId>
                  <artifactId>gdx</artifactId>
                  <version>1.14.2</version>
                </additionalClasspathDependency>
              </additionalClasspathDependencies>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
