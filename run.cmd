@echo off
rem Sets up on first use, then runs triplebill with these arguments. With none, it opens the launcher.
setlocal
set "root=%~dp0"
set "python=%root%.venv\Scripts\python.exe"
if exist "%python%" goto made
call :make py -3
if not exist "%python%" call :make python
if exist "%python%" goto made
echo triplebill: Python 3.11 or later is needed 1>&2
if "%~1"=="" pause
exit /b 2

:made
"%python%" "%root%tools\install.py" run
if errorlevel 1 exit /b 2
"%python%" -P -m triplebill %*
exit /b %errorlevel%

:make
%* -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if not errorlevel 1 %* -m venv "%root%.venv"
exit /b
