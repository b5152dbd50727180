@rem The twin of scripts/test, for Windows.
@"%~dp0launch.cmd" test %*
