@echo off
rem Starts a party on the local network, and opens the host's browser in a new room.
"%~dp0lianliankan-server.exe" --host 0.0.0.0 --open %*
rem The window would close before an error could be read.
if errorlevel 1 pause
