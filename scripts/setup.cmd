@rem The twin of scripts/setup, for Windows.
@"%~dp0launch.cmd" setup %*
