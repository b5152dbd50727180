@echo off
rem Finds a Python for launch.py: python.org's has the launcher py, and others only python.
where /q py
if errorlevel 1 goto plain
py -3 "%~dp0launch.py" %*
exit /b %errorlevel%
:plain
python "%~dp0launch.py" %*
exit /b %errorlevel%
