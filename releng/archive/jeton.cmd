@echo off
rem Jeton's entry point on Windows. It needs JDK 25, in JAVA_HOME or on the PATH.
setlocal
set "JETON_LAUNCHER=%~f0"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "flags=--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
if "%~1"=="ide" goto ide
"%java%" %flags% -XX:+UseParallelGC %JETON_JAVA_OPTS% -cp "%~dp0lib\*" org.jeton.cli.Main %*
exit /b %ERRORLEVEL%

:ide
for %%j in ("%~dp0ide\plugins\org.eclipse.equinox.launcher_*.jar") do set "equinox=%%j"
"%java%" %flags% -XX:TieredStopAtLevel=1 -Djava.awt.headless=true "-Dlog4j.configuration=file:%~dp0ide\log4j.properties" ^
  "-Djeton.launcher=%~f0" "-Djeton.data=%LOCALAPPDATA%\Jeton" "-Djeton.examples=%~dp0examples" "-Djeton.manual=%~dp0docs" %JETON_IDE_OPTS% ^
  -jar "%equinox%" -data @noDefault -clearPersistedState -- %2 %3 %4 %5 %6 %7 %8 %9
