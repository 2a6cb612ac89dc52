@echo off
rem Runs an installed Certune.
setlocal
set "CERTUNE_JAVA=java"
if defined JAVA_HOME set "CERTUNE_JAVA=%JAVA_HOME%\bin\java"
for %%j in ("%~dp0..\modules\certune-launcher-*.jar") do set "CERTUNE_JAR=%%~fj"
"%CERTUNE_JAVA%" "@%~dp0jvm.options" "-Dcertune.plugins=%~dp0..\plugins" %CERTUNE_JAVA_OPTS% ^
  "-Dcertune.connections=%~dp0..\connections" -jar "%CERTUNE_JAR%" %*
exit /b %ERRORLEVEL%
