title = Набор
open = Создать набор уровней
untitled = Мой набор
name = Название набора
about = Об этом наборе
intro = Вступление
outro = Послесловие
intro-short = Вступление
outro-short = Послесловие
no-intro = Поприветствуйте игрока…
no-outro = Пара слов напоследок…
too-long =
    { $count ->
        [one] Здесь { $count } символ, а помещается { $most }. Сократите немного.
        [few] Здесь { $count } символа, а помещается { $most }. Сократите немного.
       *[many] Здесь { $count } символов, а помещается { $most }. Сократите немного.
    }
signature = — { $author }
world = Мир
choose-world = Выберите мир
mixed = Зависит от уровня
levels =
    { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    }
new-level = Уровень { $number }
add-existing = Из готовых
choose-to-add = Добавить уровень
added =
    { $count ->
        [one] В набор добавлен { $count } уровень.
        [few] В набор добавлено { $count } уровня.
       *[many] В набор добавлено { $count } уровней.
    }
move-up = Выше
move-down = Ниже
moved = «{ $name }» теперь уровень { $number }.
copy = Создать копию
remove-question = Удалить «{ $name }» из этого набора?
full =
    { $most ->
        [one] В редакторе набор вмещает не больше { $most } уровня.
        [few] В редакторе набор вмещает не больше { $most } уровней.
       *[many] В редакторе набор вмещает не больше { $most } уровней.
    }
not-yet = Набор не готов. { $why }
trouble = Уровень { $number }, «{ $name }»: { $status }.
search = Поиск
search-for = Поиск по названию или автору
clear-search = Сбросить поиск
found = Найдено: { $count }.
nothing-found = Нет названий и авторов с «{ $text }».
by-date = По дате
by-name = По названию
by-unwon = Непройденные
received = Получен
received-deal = Тот же расклад
to-beat = Цель: { $score }
