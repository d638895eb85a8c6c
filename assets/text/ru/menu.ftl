play = Играть
continue = Продолжить
quick-options = Настройки партии
daily-new = { $date } · новая
daily-done = { $date } · решена
daily-open = Сегодняшняя задача ждёт вас.
daily-play = Решить задачу дня
daily-again = Сыграть ещё раз
daily-past = Можно решить задачу любого прошедшего дня, но в серию идут только решённые день в день.
earlier = Предыдущий месяц
later = Следующий месяц
weekdays = Пн Вт Ср Чт Пт Сб Вс
date = { $day } { month-genitive } { $year }
day-and-month = { $day } { month-genitive }
month-and-year = { month-name } { $year }
month-name =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
month-genitive =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
statistics = Статистика
statistics-overall = Все игры
statistics-wins = Очищено полей
statistics-points = Очки
statistics-time = Время в игре
statistics-duration = { $hours } ч { $minutes } мин
statistics-combo = Лучшее комбо
statistics-levels = Пройдено уровней
statistics-stars = Звёзды
statistics-runs = Задачи дня и марафон
statistics-streak = Серия, дней
statistics-longest-streak = Лучшая серия
statistics-dailies = Решено задач
statistics-marathon = Лучший марафон
statistics-best-times = Лучшее время в быстрой игре
