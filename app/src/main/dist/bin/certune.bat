@echo off
rem Runs an installed Certune.
setlocal
set "CERTUNE_JAVA=java"
if defined JAVA_HOME set "CERTUNE_JAVA=%JAVA_HOME%\bin\java"
"%CERTUNE_JAVA%" "@%~dp0jvm.options" "-Dcertune.plugins=%~dp0..\plugins" %CERTUNE_JAVA_OPTS% ^
  --module-path "%~dp0..\modules" --module org.certune.app/org.certune.app.Certune %*
exit /b %ERRORLEVEL%
