# The card that offers a level, a pack or a race to someone else.
scan = Scan it with a phone's camera, or send the link.
no-qr-code = This link is too long for a QR code, but it can be sent as it is.
# $size is in kilobytes.
only-file = This is too much for a link, so send it as one file ({ $size } KB). Your friend opens it with Open level, in My levels.
no-site = A friend who has the game can paste this code into it. To get a link and a QR code for any browser, set the site address.
too-large = This is too large to share: a level file holds at most 1 MiB. Use fewer levels or photos.
copy-link = Copy link
copy-code = Copy code
save-file = Save as file

# In Settings, on the desktop: the web address at which the game can be played.
site = Site address
set-site = Set the site address
site-about = Where this game is on the web. The links that you share open there, in any browser.
not-an-address = "{ $text }" is not a web address. Type one such as example.org/game/
