### What the web page says before the game is up. Each is plain text on one line, with no braces.

# For screen readers.
loading = Loading
no-webgl = This game needs WebGL, which this browser has switched off or does not have.
not-loaded = The game could not be loaded. Check the connection, then reload the page.
no-script = This game needs JavaScript.
too-old = This browser is too old for the game. Update it, or open the page in a newer one.
