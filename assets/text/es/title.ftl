make = Crear
more = Más
drop = Abandonar
drop-question = ¿Abandonar «{ $title }»? Se perderán sus jugadas.
