make = Создать
more = Ещё
drop = Бросить
drop-question = Бросить «{ $title }»? Сделанные ходы пропадут.
