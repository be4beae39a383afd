<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.charts</artifactId>

  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.statistics</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.diagram</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.viewer</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.generator</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The tests borrow the statistics' sample runs. A test jar would be missing from builds that skip the tests. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${jeton.root}/tracelog/statistics/src/test/java</root>
              </compileSourceRoots>
              <testExcludes><exclude>org/jeton/tracelog/**/*Test.java</exclude></testExcludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
