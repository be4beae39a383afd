<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.simulator</artifactId>

  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.generator</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.tracelog</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.viewer</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The tests borrow the generator's random nets. A test jar would be missing from builds that skip the tests. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${jeton.root}/codegen/generator/src/test/java</root>
              </compileSourceRoots>
              <testIncludes><include>org/jeton/simulator/**/*.java</include></testIncludes>
              <implicit>class</implicit>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables><JETON_CACHE>${project.build.directory}/cache</JETON_CACHE></environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
