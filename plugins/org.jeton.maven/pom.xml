<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>jeton-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>

  <!-- Maven provides them all, so the released plug-in has no dependency. -->
  <dependencies>
    <dependency>
      <groupId>org.apache.maven</groupId><artifactId>maven-plugin-api</artifactId><version>3.9.16</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId><artifactId>maven-plugin-annotations</artifactId><version>3.15.2</version><scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId><artifactId>maven-model</artifactId><version>3.9.16</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId><version>3.15.2</version>
        <configuration><goalPrefix>jeton</goalPrefix></configuration>
      </plugin>
    </plugins>
  </build>
</project>
