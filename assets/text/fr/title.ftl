make = Créer
more = Plus
drop = Abandonner
drop-question = Abandonner « { $title } » ? Les coups joués seront perdus.
