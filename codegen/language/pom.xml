<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.language</artifactId>

  <properties>
    <xtext.output>${project.build.directory}/generated-sources/xtext</xtext.output>
  </properties>

  <!-- Eclipse's poms ask for these by open ranges, for which Maven would fetch the pom of every release. -->
  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.eclipse.jdt</groupId><artifactId>ecj</artifactId><version>3.37.0</version></dependency>
      <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.core</artifactId><version>3.37.0</version></dependency>
      <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.debug</artifactId><version>3.21.300</version></dependency>
      <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.launching.macosx</artifactId><version>3.6.200</version></dependency>
      <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.launching</artifactId><version>3.21.100</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.commands</artifactId><version>3.12.0</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.contenttype</artifactId><version>3.9.300</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.expressions</artifactId><version>3.9.300</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.filesystem</artifactId><version>1.10.300</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.jobs</artifactId><version>3.15.200</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.resources</artifactId><version>3.20.100</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.runtime</artifactId><version>3.31.0</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.variables</artifactId><version>3.6.300</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.debug.core</artifactId><version>3.21.300</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.app</artifactId><version>1.7.0</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.common</artifactId><version>3.19.0</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.preferences</artifactId><version>3.11.0</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.registry</artifactId><version>3.12.0</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.osgi</artifactId><version>3.19.0</version></dependency>
      <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.text</artifactId><version>3.14.0</version></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.prefs</artifactId><version>1.1.2</version></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>osgi.annotation</artifactId><version>8.0.1</version></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext</artifactId><version>${xtext.version}</version></dependency>
    <!-- The next four only generate the parser. With the patched ANTLR tool among them, Xtext downloads nothing. -->
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.xtext.generator</artifactId><version>${xtext.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.xbase</artifactId><version>${xtext.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.mwe2.launch</artifactId><scope>provided</scope></dependency>
    <dependency>
      <groupId>org.eclipse.xtext</groupId><artifactId>xtext-antlr-generator</artifactId><scope>provided</scope>
      <exclusions><exclusion><groupId>log4j</groupId><artifactId>log4j</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId></dependency>
  </dependencies>

  <build>
    <resources>
      <resource><directory>${xtext.output}</directory><includes><include>**/*.xtextbin</include><include>**/*.tokens</include></includes></resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId><version>3.1.0</version>
        <executions>
          <execution>
            <id>generate-parser</id>
            <phase>generate-sources</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <uptodate property="parser.current" targetfile="${project.build.directory}/xtext.stamp">
                  <srcfiles dir="${project.basedir}" includes="src/main/xtext/* pom.xml"/>
                </uptodate>
                <sequential unless:set="parser.current">
                  <delete dir="${xtext.output}"/>
                  <java classname="org.eclipse.emf.mwe2.launch.runtime.Mwe2Launcher" classpathref="maven.compile.classpath"
                        fork="true" failonerror="true" dir="${project.basedir}" jvm="${java.home}/bin/java">
                    <jvmarg value="-XX:TieredStopAtLevel=1"/>
                    <jvmarg value="--sun-misc-unsafe-memory-access=allow"/>
                    <arg value="${project.baseUri}src/main/xtext/GenerateJeton.mwe2"/>
                  </java>
                  <!-- The workflow exits with 0 after most errors. -->
                  <available property="parser.made" file="${xtext.output}/org/jeton/language/xtext/tree/TreePackage.java"/>
                  <fail unless="parser.made" message="Xtext could not generate the parser."/>
                  <!-- The parser runs without Guice, so its set-up is left out. -->
                  <delete><fileset dir="${xtext.output}" includes="**/AbstractJetonRuntimeModule.java **/JetonStandaloneSetupGenerated.java"/></delete>
                  <!-- EMF opens each file with a documentation comment that documents nothing, which javac warns of. -->
                  <replaceregexp match="\A/\*\*" replace="/*" encoding="UTF-8"><fileset dir="${xtext.output}" includes="**/*.java"/></replaceregexp>
                  <!-- Nor can we mend the other lint in generated classes, and javac does not know Xtext's "all". -->
                  <replaceregexp match="^(@SuppressWarnings\(&quot;all&quot;\)\s+)?public class" flags="m" encoding="UTF-8"
                                 replace="@SuppressWarnings({&quot;this-escape&quot;, &quot;static&quot;}) public class">
                    <fileset dir="${xtext.output}" includes="**/*.java"/>
                  </replaceregexp>
                  <touch file="${project.build.directory}/xtext.stamp"/>
                </sequential>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId><artifactId>build-helper-maven-plugin</artifactId><version>3.6.1</version>
        <executions>
          <execution>
            <goals><goal>add-source</goal></goals>
            <configuration><sources><source>${xtext.output}</source></sources></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
