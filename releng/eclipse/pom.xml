<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>jeton-eclipse</artifactId>
  <packaging>pom</packaging>
  <description>The parent of every module that Tycho builds.</description>

  <properties>
    <tycho.version>5.0.2</tycho.version>
  </properties>

  <!-- Jeton's plain bundles come from the reactor; what they need comes from the target platform alone. -->
  <dependencies>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.language</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.diagram</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.runtime</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.generator</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.tracelog</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.simulator</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.kernels</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.assist</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.verifier</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.jeton</groupId><artifactId>org.jeton.analysis</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <!-- Tycho hands the target's bundles to Maven, which would follow GEF's pom to an Eclipse of 2007. -->
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.eclipse</groupId><artifactId>gef</artifactId><version>3.2.100-v20070620</version>
        <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
      </dependency>
      <dependency>
        <groupId>org.eclipse</groupId><artifactId>draw2d</artifactId><version>3.2.100-v20070529</version>
        <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId><artifactId>tycho-maven-plugin</artifactId><version>${tycho.version}</version>
        <extensions>true</extensions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId><artifactId>target-platform-configuration</artifactId><version>${tycho.version}</version>
        <configuration>
          <!-- A file, not an artifact, so that partial builds find it. -->
          <target><file>${jeton.root}/releng/eclipse/jeton.target</file></target>
          <pomDependencies>consider</pomDependencies>
          <executionEnvironment>JavaSE-25</executionEnvironment>
          <environments>
            <environment><os>linux</os><ws>gtk</ws><arch>x86_64</arch></environment>
          </environments>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Tycho compiles with ECJ, which Error Prone cannot plug into, so javac compiles the sources once more. -->
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <!-- Later versions resolve the class path, and so ask Maven Central in vain for each of Tycho's bundles. -->
          <plugin><groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId><version>3.1.0</version></plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <phase>process-classes</phase>
                <goals><goal>compile</goal></goals>
                <configuration>
                  <compileSourceRoots><root>${project.basedir}/src</root></compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
