<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-eclipse</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../eclipse</relativePath>
  </parent>
  <artifactId>org.jeton.product</artifactId>
  <packaging>eclipse-repository</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId><artifactId>tycho-p2-repository-plugin</artifactId><version>${tycho.version}</version>
        <configuration>
          <includeAllDependencies>true</includeAllDependencies>
          <skipArchive>true</skipArchive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId><artifactId>tycho-p2-director-plugin</artifactId><version>${tycho.version}</version>
        <executions><execution><id>materialize</id><goals><goal>materialize-products</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
