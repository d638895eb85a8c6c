board = Поле. Стрелки двигают курсор, Enter выбирает, F1 показывает клавиши.
cell = { $what }, ряд { $row }, столбец { $column }.
wall = Стена
empty = Пусто
selected = Выбрано: { $tile }
linked =
    { $left ->
        [one] Есть пара, очков: { $points }. Осталась { $left } фишка.
        [few] Есть пара, очков: { $points }. Осталось { $left } фишки.
       *[many] Есть пара, очков: { $points }. Осталось { $left } фишек.
    }
needs-turns =
    { $turns ->
        [one] Этой паре нужен { $turns } поворот, а можно только два.
        [few] Этой паре нужно { $turns } поворота, а можно только два.
       *[many] Этой паре нужно { $turns } поворотов, а можно только два.
    }
no-path = Между этими фишками пока нет пути.
hint = Совет
thinking = Думаю…
hinted = Подсказка: { $first } { $second }
hint-guess = Неизвестно, можно ли ещё победить, поэтому подсказка — наугад и бесплатно.
no-hints = Подсказки закончились.
position-lost = В этой позиции уже не победить.
go-back =
    { $steps ->
        [one] На { $steps } ход назад
        [few] На { $steps } хода назад
       *[many] На { $steps } ходов назад
    }
shuffle = Смешать
shuffled = Перемешано. Этот расклад можно пройти.
no-shuffles = Перемешивания закончились.
shuffle-cannot-help = Перемешать удачно не вышло, попытка не потрачена. Отмените ход или начните заново.
undo = Отменить
redo = Вернуть
undone = Ход отменён.
redone = Ход возвращён.
pause = Пауза
paused = Пауза
resume = Продолжить
restart = Заново
share = Поделиться
leave = Выйти
to-editor = Редактор
stuck-title = Ходов нет
stuck = Ходов нет. Перемешайте фишки или отмените ход.
stuck-no-shuffles = Нет ни ходов, ни перемешиваний. Отмените ход или начните заново.
won = Победа!
new-best = Новый рекорд!
time-up = Время вышло
score = Очки
combo = Комбо ×{ $times }
time = Время
help-used = Помощь
time-points = Из них { $points } за остаток времени
three-stars = Три звезды — за победу без помощи
to-beat = Цель: { $score }
beaten = Результат { $score } побит!
next-level = Следующий уровень
next-stage = Следующий этап
new-deal = Новый расклад
again = Ещё раз
try-again = Ещё раз
show-me = Решение
solution = Решение: { $move } из { $moves }
marathon-stage = Марафон · этап { $stage }
tiles-left =
    { $count ->
        [one] Осталась { $count } фишка
        [few] Осталось { $count } фишки
       *[many] Осталось { $count } фишек
    }
open-pairs = Доступно пар: { $count }
pinch = Масштаб — щипком или колесом
x-ray = Рентген
frozen = Эта фишка во льду. Сначала уберите соседнюю.
locked = Эта фишка под замком. Сначала уберите все ключи.
thawed = Оттаяло фишек: { $count }.
turned-up = Открылось фишек: { $count }.
crates-broken = Разбито ящиков: { $count }.
unlocked = Открыто замков: { $count }.
fuse = Ходов до взрыва: { $fuse }.
exploded-title = Бабах!
exploded = Бомба взорвалась. Вернитесь и уберите её раньше.
lost-or-shuffle = Здесь уже не победить. Вернитесь или перемешайте.
shuffling = Перемешиваем… Таймер стоит.
dealing = Готовим решаемый расклад…
skipped = Уровень «{ $name }» пропущен: { $cause }
skipped-several = Пропущено уровней: { $count }, первый — «{ $name }»: { $cause }
level-gone = Этого уровня больше нет в «Моих уровнях».
restart-question = Начать игру заново? Сделанные ходы пропадут.
new-run = Новый забег
end-run-question = Закончить этот марафон и начать новый? Результат { $score } пойдёт в зачёт рекорда.
new-deal-question = Бросить начатую игру ({ $title }) ради нового расклада?
unfinished = Игра начата
clock-relaxed = Таймер: включён режим «Без спешки»
place-in-set = { $number } из { $count }
set-progress = Уровень { $number } из { $count }
set-end = Уровень { $number } из { $count }, последний
campaign-end = Это был последний уровень кампании
daily-yesterday = Вчерашняя задача
daily-earlier =
    { $days ->
        [one] Задача: { $days } день назад
        [few] Задача: { $days } дня назад
       *[many] Задача: { $days } дней назад
    }
daily-ahead = Задача из будущего
daily-late = Задачи прошлых дней не идут в серию
time-up-with =
    { $count ->
        [one] Время вышло, осталась { $count } фишка
        [few] Время вышло, осталось { $count } фишки
       *[many] Время вышло, осталось { $count } фишек
    }
missed = Цель не достигнута: { $score }
tied = Вы повторили результат: { $score }
challenge-needs-clock = Выключите «Без спешки», чтобы побить { $score }
slide-none = Фишки остаются на месте.
slide-down = Фишки сдвигаются вниз.
slide-up = Фишки сдвигаются вверх.
slide-left = Фишки сдвигаются влево.
slide-right = Фишки сдвигаются вправо.
slide-out-x = Половины ряда расходятся от середины.
slide-in-x = Половины ряда сходятся к середине.
slide-out-y = Верхняя половина едет вверх, нижняя — вниз.
slide-in-y = Верх и низ сходятся к середине.
slide-twist-x = Верх едет влево, а низ — вправо.
slide-twist-y = Слева фишки едут вниз, справа — вверх.
slide-twist-x-transposed = Слева фишки едут вверх, справа — вниз.
slide-twist-y-transposed = Верх едет вправо, а низ — влево.
slide-out = Фишки расходятся по углам.
slide-in = Фишки сходятся к центру.
help-marks-title = Особые фишки
help-ice = Лёд: фишку нельзя выбрать, пока не убрана соседняя.
help-hidden = Скрытая фишка: видна, пока выбрана, и открывается, если убрать соседнюю.
help-crate = Ящик: стена, которая ломается, если убрать фишку рядом.
help-key = Ключ: уберите все ключи, чтобы открыть замки.
help-lock = Замок: фишку нельзя выбрать, пока остался хоть один ключ.
help-bomb = Бомба: уберите её за указанное на ней число ходов.
help-mahjong = В маджонге любой цветок подходит к любому цветку, а любой сезон — к любому сезону.
why = Почему?
turn = Вращать
chapter-won = Глава пройдена!
campaign-won = Кампания пройдена!
all-of-chapter-won = { $chapter }: все уровни пройдены
all-levels-won =
    { $count ->
        [one] Пройден { $count } уровень. Спасибо за игру!
        [few] Пройдены все { $count } уровня. Спасибо за игру!
       *[many] Пройдены все { $count } уровней. Спасибо за игру!
    }
daily-shared = Ляньлянькань: задача дня, { $date }
daily-figures =
    { $score ->
        [one] { $time } · { $score } очко
        [few] { $time } · { $score } очка
       *[many] { $time } · { $score } очков
    }
