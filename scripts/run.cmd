@rem The twin of scripts/run, for Windows.
@"%~dp0launch.cmd" run %*
