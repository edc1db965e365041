"""What every part of Cold War builds on."""
