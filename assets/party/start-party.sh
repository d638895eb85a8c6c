#!/bin/sh
# Starts a party on the local network, and opens the host's browser in a new room.
exec "$(dirname "$0")/lianliankan-server" --host 0.0.0.0 --open "$@"
