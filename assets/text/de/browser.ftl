downloading = { $file } wird heruntergeladen. Kommt keine Datei an, öffne diese Seite im Browser statt in einer anderen App.
long-link = Manche Chats kürzen so lange Links. Sende lieber die Datei. Sie lässt sich unter „Meine Level“ mit „Öffnen“ laden.
