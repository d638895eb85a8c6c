about-link = Поиск, который работает в самой игре. A* раскрывает открытое состояние с наименьшим F = G + H + C: шаги, оставшееся расстояние и повороты. Поиск в ширину (BFS) добавляет по одному повороту. Рисуйте стены и перетаскивайте фишки. Наведите курсор на клетку или нажмите на неё, чтобы увидеть её состояния; второе нажатие закрасит её. На этой вкладке не больше 60×60 клеток.
about-route = Два алгоритма ищут кратчайший путь на одной сетке. Рисуйте стены, двигайте старт и цель и смотрите, кто сделает меньше работы.
about-waypoints = Точки у углов стен соединены по прямой видимости, и A* ищет путь по ним. Перетащите цель — агент построит новый план.
about-crowd = Агентам нельзя стоять в одной клетке или меняться местами. «Приоритет» разрешает столкновения по мере появления, а LaCAM планирует за всех сразу и справляется с плотной толпой. Любой старт и цель можно перетащить.
about-maze = Три генетических алгоритма выводят по 60 маршрутов в одном лабиринте, а Боб идёт по лучшему маршруту одного из них. Когда помеха перекрывает лучший маршрут алгоритма, таблица считает поколения, пока не найдётся свободный, длиннее кратчайшего не более чем в 1,2 раза. Помехи никогда не закрывают единственный проход. Нарисуйте стену на пути Боба.
cell = Ряд { $row }, столбец { $col }: { $what }
cell-free = свободно
cell-wall = стена
cell-carried = перенос точки
count-length = Длина
count-expanded = Раскрыто
count-time = Время
count-turns = Повороты
count-points = Точки
count-plans = Планы
count-step = Шаг
count-home = У цели
count-cost = Стоимость
count-ratio = Отношение
count-generation = Поколение
count-changes = Изменения
count-best = Лучший
count-arrivals = Дошёл
count-no_path = нет
count-blocked = перекрыт
crowd-priority = Приоритет
crowd-lacam = LaCAM
crowd-too_many = Слишком много агентов: предел для этой карты — { $limit }
crowd-shared_start = У агентов { $one } и { $other } один старт
crowd-shared_goal = У агентов { $one } и { $other } одна цель
crowd-unreachable = Стены не пускают агента { $one } к цели
crowd-impossible = Плана нет: агентам не разойтись
crowd-gave_up = Планировщик сдался, хотя план может существовать
crowd-title = { $planner } · агентов: { $walkers }
crowd-planning = Планирование. Потрачено { $percent }% лимита.
crowd-improving = Улучшаем план…
crowd-solved = План готов. Запустите его и смотрите.
done = Готово
file-line = строка { $line }: { $cause }
file-too_big = файл больше допустимых { $limit } МиБ
file-expected = ожидалось "{ $expected }", а найдено "{ $found }"
file-ended = ожидалось "{ $expected }", но файл закончился
file-number = "{ $found }" — не целое число от 0
file = { $file }: { $cause }
key-start = Старт
key-goal = Цель
key-open = Открытые
key-closed = Закрытые
key-open_from_goal = Открытые от цели
key-closed_from_goal = Закрытые от цели
key-path = Кратчайший путь
key-turns_0 = Прямо
key-turns_1 = 1 поворот
key-turns_2 = 2 поворота
key-turns_more = Больше двух
key-walker = Агент
key-target = Цель
key-sight = Видимость
key-route = Маршрут
key-waits = Кто кого ждёт
key-obstacle = Помеха
key-population = Популяция
key-best = Лучший маршрут
key-home = Дом
key-latest = Только что раскрыто
keys = Клавиши
keys-tab = Выбрать вкладку
keys-move = Двигать курсор
keys-paint = Рисовать или взять точку
keys-run = Пуск или пауза
keys-step = Шаг назад, вперёд
keys-jump = В начало, в конец
keys-speed = Медленнее, быстрее
keys-zoom = Отдалить, приблизить
keys-open = Открыть карту
keys-pointer = Ведите по сетке, чтобы рисовать стены, а от стены — чтобы стирать. Масштаб — колесом или щипком, прокрутка — правой кнопкой или двумя пальцами.
link-astar = A*, по минимуму F
link-bfs = BFS, по поворотам
map-side = значение { $name } — { $found }, а должно быть целым числом от 1 до { $limit }
map-symbol = неизвестная клетка "{ $symbol }" в столбце { $column }; свободные — это . G S, занятые — @ O T W
map-row_width =
    { $found ->
        [one] размер не совпадает: в этой строке { $found } клетка, а ширина — { $width }
        [few] размер не совпадает: в этой строке { $found } клетки, а ширина — { $width }
       *[many] размер не совпадает: в этой строке { $found } клеток, а ширина — { $width }
    }
map-missing_rows =
    { $found ->
        [one] размер не совпадает: в карте { $found } строка, а высота — { $height }
        [few] размер не совпадает: в карте { $found } строки, а высота — { $height }
       *[many] размер не совпадает: в карте { $found } строк, а высота — { $height }
    }
map-extra_rows = размер не совпадает: строк в карте больше, чем её высота ({ $height })
map-opened = сетка { $width }×{ $height }
map-cropped = показана середина { $cols }×{ $rows } из сетки { $width }×{ $height }. Команды lab работают со всей картой.
maze-bounce = Отскок
maze-periodic = Цикл
maze-jitter = Дрожь
maze-standard = Обычный
maze-standard-what = Выводит маршруты и хранит лучший
maze-niche = Нишевый
maze-niche-what = Хранит лучший для каждого прохода
maze-immune = Иммунный
maze-immune-what = Берёт и части перекрытого маршрута
maze-title = Боб идёт домой
maze-plot = Лучшая стоимость по поколениям
maze-results = Успех за 5, 20 и 100 поколений
maze-blocks = Перекрыт
maze-setting_out = Боб ждёт первых маршрутов.
maze-walking = Боб идёт по лучшему маршруту алгоритма «{ $algorithm }».
maze-obstructed = На лучшем маршруте алгоритма «{ $algorithm }» помеха. Боб идёт, пока путь свободен.
maze-walled_in = Стены не пускают Боба домой. Сотрите одну.
option-search = Поиск
option-bidirectional = Встречный
option-jumps = Прыжки
option-diagonals = Шаги по диагонали
option-pace = Клеток в секунду
option-turning = Градусов в секунду
option-planner = Планировщик
option-walkers = Агенты
option-motion = Помехи
option-guide = Боба ведёт
option-grid = Новая сетка
option-clear = Пусто
option-open = Открыть карту
option-size = Размер
option-poor-ties = Плохой выбор при равных F в A*
option-my-grid = Моя сетка
options = Параметры
preset-bars = Полосы
preset-random = Наугад
preset-rooms = Комнаты
preset-maze = Лаби{"\u00AD"}ринт
route-astar = A*
route-astar_poor_ties = A*, плохой выбор
route-bidirectional = Встречный A*
route-jump_points = Точки прыжка
route-waypoints = Путевые точки
route-too_many_points = Слишком много углов для путевых точек
route-searching = Идёт поиск кратчайшего пути.
route-found = Оба нашли кратчайший путь. Числа показывают объём работы.
route-no_path = Стены перекрыли все пути к цели.
route-chasing = Перетащите цель — агент построит новый план.
scenario-fields = в запросе должно быть 9 полей (группа, карта, ширина, высота, x и y старта, x и y цели, длина), а здесь их { $found }
scenario-size = размер не совпадает: запрос для карты шириной { $width } и высотой { $height }, а у этой ширина { $map_width } и высота { $map_height }
scenario-length = длина "{ $found }" — не число
scenario-outside =
    { $end ->
        [start] старт (x { $x }, y { $y }) за пределами карты
       *[goal] цель (x { $x }, y { $y }) за пределами карты
    }
scenario-on_wall =
    { $end ->
        [start] старт (x { $x }, y { $y }) находится на стене
       *[goal] цель (x { $x }, y { $y }) находится на стене
    }
tab-link = Линия
tab-route = Путь
tab-crowd = Толпа
tab-maze = Лаби{"\u00AD"}ринт
unit-micros = { $value } мкс
unit-millis = { $value } мс
x-ray = Рентген
x-ray-pick = Выберите две одинаковые фишки, чтобы увидеть поиск пути.
x-ray-pick-second = Теперь выберите фишку с тем же рисунком.
x-ray-about = Фишки здесь не исчезают. Просмотр поиска считается помощью.
x-ray-about-astar = A* всегда раскрывает открытое состояние с наименьшим F. G — сделанные шаги, H — оставшееся расстояние, C — повороты. В клетке показано её наименьшее F. Нажмите на клетку или наведите на неё курсор, чтобы увидеть её состояния.
x-ray-about-bfs = Поиск в ширину добавляет по одному повороту: сначала все клетки по прямой от фишки, затем все по прямой от них. В клетке показано, сколько поворотов до неё нужно.
x-ray-hidden = Рентген не видит скрытых рисунков.
x-ray-next-pair = Другая пара
x-ray-f = сумма
x-ray-g = шаги
x-ray-h = до цели
x-ray-c = повороты
x-ray-sum = F { $f } = G { $g } (шаги) + H { $h } (до цели) + C { $c } (повороты).
x-ray-step = Раскрыто { $step } из { $steps }. Открытых: { $open }.
x-ray-astar-end = Раскрыто: { $steps }. { $outcome }
x-ray-bfs-start = BFS начинает с первой фишки.
x-ray-layer = Поворотов: { $turns }. Новых клеток достигнуто: { $cells }.
x-ray-bfs-end = Раскрыто: { $expanded }. { $outcome }
x-ray-linked = Линия есть. Поворотов: { $turns }, шагов: { $length }.
x-ray-boxed-in = Линии нет: рядом с фишкой в красной рамке нет пустых клеток.
x-ray-too-many-turns =
    { $turns ->
        [one] Линии нет: нужно минимум { $turns } поворот, а можно только два.
        [few] Линии нет: нужно минимум { $turns } поворота, а можно только два.
       *[many] Линии нет: нужно минимум { $turns } поворотов, а можно только два.
    }
x-ray-no-path = Линии нет: пути не найти, сколько ни поворачивай.
x-ray-open-list = Открытый список, в порядке раскрытия
x-ray-cell = Клетка
x-ray-more = и ещё { $count }
x-ray-nothing-open = Открытых нет
x-ray-unreached = A* здесь не был
x-ray-blocked = Эту фишку пока нельзя выбрать.
crowd-finished = Все дошли до цели. Шагов: { $steps }.
crowd-figures = Общая стоимость — сумма времени всех идущих. Отношение сравнивает её с ходьбой поодиночке: 1.00 значит, что никто не ждал.
maze-arrived = Боб дошёл до дома и снова выходит от входа.
maze-figures = Таблица показывает, сколько раз препятствие перекрыло лучший маршрут и как часто новый короткий нашёлся вовремя. На графике — стоимость лучшего маршрута: чем ниже, тем лучше.
