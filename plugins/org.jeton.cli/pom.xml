<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.cli</artifactId>

  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.simulator</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.assist</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.charts</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.predictor</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.kernels</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.verifier</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>org.eclipse.lsp4j</groupId><artifactId>org.eclipse.lsp4j</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId></dependency>
    <dependency><groupId>eu.maveniverse.maven.mima</groupId><artifactId>context</artifactId><version>2.4.48</version></dependency>
    <dependency><groupId>eu.maveniverse.maven.mima.runtime</groupId><artifactId>standalone-static</artifactId><version>2.4.48</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>1.7.36</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- A reader that takes memory by a damaged length must fail its test, however much the machine has. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration><argLine>-Xmx1g ${jeton.testJit}</argLine></configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration><excludedGroups>alone</excludedGroups></configuration>
          </execution>
          <execution>
            <id>alone</id>
            <goals><goal>test</goal></goals>
            <configuration>
              <groups>alone</groups>
              <forkCount>1</forkCount>
              <environmentVariables combine.self="override"/>
              <reportNameSuffix>alone</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The jeton script takes its class path from this file. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
