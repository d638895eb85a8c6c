title = Гонка
about = С друзьями или компьютером
computers = Соперники-боты
start-computers = Гонка с ботами
people = С друзьями
two-players = Вдвоём на одном экране
resume = Продолжить гонку
board = Поле
before = назад
after = вперёд
items = Бонусы
best-runs = Обгоните себя
no-runs = Пройдите любой уровень — и ваш лучший забег появится здесь как призрак.
your-name = Имя, которое увидят друзья
choose-name = Выбрать имя
named = Ваше имя: { $name }
you = Вы
player = Игрок { $number }
a-friend = Друг
your-best = Ваш рекорд
cat = Кот
panda = Панда
fox = Лиса
frog = Лягушка
penguin = Пингвин
owl = Сова
challenge-friend = Бросьте вызов другу
challenged = Друг бросает вам вызов!
challenged-by = { $name } бросает вам вызов!
ghost-result =
    { $score ->
        [one] Пройдено за { $time }, { $score } очко. Сможете быстрее?
        [few] Пройдено за { $time }, { $score } очка. Сможете быстрее?
       *[many] Пройдено за { $time }, { $score } очков. Сможете быстрее?
    }
not-now = Не сейчас
ghost-damaged = Запись повреждена, гонка с ней невозможна.
unproven = Неизвестно, можно ли пройти это поле, поэтому гонка на нём невозможна.
goal = Побеждает тот, кто первым очистит поле.
items-about = Каждая { $count }-я пара в комбо даёт бонус.
keyboard-side = Касания или стрелки и пробел
mouse-side = Касания или мышь
go = Старт!
menu = Меню
rank = { $place } из { $count }
rival =
    { $count ->
        [one] { $name }, осталась { $count } фишка
        [few] { $name }, осталось { $count } фишки
       *[many] { $name }, осталось { $count } фишек
    }
watching = На экране: { $name }
stuck = Тупик. Перемешиваем…
taken-back = Перемешивание не помогло, и часть пар вернулась.
finished = { $name } на финише!
last-call =
    { $seconds ->
        [one] Победитель — { $name }. Ещё { $seconds } секунда!
        [few] Победитель — { $name }. Ещё { $seconds } секунды!
       *[many] Победитель — { $name }. Ещё { $seconds } секунд!
    }
goes-on = Гонка продолжается
give-up = Сдаться
leave = Выйти
item-hint = Совет
item-shuffle = Смешать
item-free-pair = Джокер
item-freeze = Мороз
item-mirror = Зеркало
item-fog = Туман
earned = Новый бонус: { $item }.
hit = { $name } атакует: { $item }!
shielded = { $name } под защитой.
no-target = Сейчас атаковать некого.
you-won = Вы победили!
won = Побеждает { $name }
best-stands = Ваш рекорд устоял
over = Гонка окончена
still-racing = В игре · ещё { $count }
gave-up = Отказ · ещё { $count }
result = Место { $place }: { $name }, { $result }. Побед: { $wins }. Смотреть повтор.
scores = Ваши очки: { $own }. У призрака: { $other }.
rematch = Реванш
watch = Повтор
race-best = Обогнать себя
goal-boards = Побеждает тот, кто первым очистит все поля.
board-of = Поле { $number } из { $count }
head-start = Фора
head-start-for = Фора: { $name }
cleared = Готово!
finished-waiting = Финиш, ждём…
aiming = Нажмите на соперника, чтобы выбрать цель.
about-hint = Покажет выигрышный ход.
about-shuffle = Перемешает ваши фишки.
about-free-pair = Уберёт пару за вас.
about-freeze = Ненадолго остановит соперника.
about-mirror = Отразит поле соперника.
about-fog = Затуманит поле соперника.
