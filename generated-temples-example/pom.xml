<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.temples</groupId>
    <artifactId>temples-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>generated-temples-example</artifactId>
  <name>Generated temples example</name>
  <description>A small terminal game, played in generated temples.</description>

  <properties>
    <temples.packageName>dev.temples.example.temples</temples.packageName>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.temples</groupId>
      <artifactId>temple-model</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>example</finalName>
    <plugins>
      <plugin>
        <groupId>dev.temples</groupId>
        <artifactId>temple-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <!-- Stated, so that "mvn clean" need not find a plugin that is not built yet. -->
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- "java -jar" runs the game in place, with the model from its module's folder. -->
          <archive>
            <manifest>
              <mainClass>dev.temples.example.Main</mainClass>
            </manifest>
            <manifestEntries>
              <Class-Path>../../temple-model/target/temple-model-${project.version}.jar</Class-Path>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
