<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.opencl</artifactId>

  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.runtime</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jocl</groupId><artifactId>jocl</artifactId><version>2.0.6</version><scope>provided</scope></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- JOCL goes into this jar, so that a program needs no other wherever it runs. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals><goal>unpack-dependencies</goal></goals>
            <configuration>
              <includeArtifactIds>jocl</includeArtifactIds>
              <includes>org/jocl/**,lib/*</includes>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <markersDirectory>${project.build.outputDirectory}/META-INF/jocl</markersDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
