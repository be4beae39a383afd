@echo off
rem Runs this program on Windows, with JDK 25 in JAVA_HOME or on the PATH. Written by 'jeton build'.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" @FLAGS@ %JETON_JAVA_OPTS% -cp "@JETON@" org.jeton.runtime.launch.Launcher "@PROGRAM@" %*
exit /b %ERRORLEVEL%
