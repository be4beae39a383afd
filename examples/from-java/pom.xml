<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>word-count</artifactId>
  <version>1.0</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <!-- Where Jeton's archive is unpacked. -->
    <jeton.home>${project.basedir}/../..</jeton.home>
  </properties>

  <repositories>
    <repository><id>jeton</id><url>file:${jeton.home}/maven</url></repository>
  </repositories>
  <pluginRepositories>
    <pluginRepository><id>jeton</id><url>file:${jeton.home}/maven</url></pluginRepository>
  </pluginRepositories>

  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>jeton-runtime</artifactId><version>0.2.0</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.13.4</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version></plugin>
      <plugin>
        <groupId>org.jeton</groupId><artifactId>jeton-maven-plugin</artifactId><version>0.2.0</version>
        <executions><execution><goals><goal>generate</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
