downloading = Downloading { $file }. If no file arrives, open this page in a browser, not inside another app.
long-link = Some chat apps cut a link this long, so send the file. Your friend opens it with Open level, in My levels.
