@echo off
rem Runs Datkeep with the Java of JAVA_HOME or the PATH. JAVA_OPTS adds to the JVM's options and overrides ours.
setlocal

rem The data lives outside the release's folder, so that deleting an old release does not delete the site.
rem A folder that the environment or .env names comes first, and then a data folder beside this script.
if defined DATKEEP_DATA_DIR goto java
if exist .env for /f "eol=#" %%l in ('type .env ^| %SystemRoot%\System32\find.exe "DATKEEP_DATA_DIR"') do goto java
set "DATKEEP_DATA_DIR=%LOCALAPPDATA%\Datkeep"
if exist "%~dp0data" set "DATKEEP_DATA_DIR=%~dp0data"

:java
set "JAVA=java"
if not defined JAVA_HOME goto find
set "JAVA=%JAVA_HOME:"=%\bin\java.exe"

:find
"%JAVA%" -version >nul 2>&1
if not errorlevel 1 goto run
echo Datkeep needs Java 17 or later, and cannot find it. Install it, or set JAVA_HOME. 1>&2
set CODE=1
goto end

:run
"%JAVA%" -Xms32m -XX:MaxRAMPercentage=50 -XX:+ExitOnOutOfMemoryError %JAVA_OPTS% -jar "%~dp0..\lib\quarkus-run.jar" %*
set CODE=%ERRORLEVEL%

:end
rem The window of a double click would close before its error could be read.
if not "%CODE%"=="0" if "%~1"=="" pause
exit /b %CODE%
