verbatim = { $text }
on = включено
off = выключено
less = меньше
more = больше
back = Назад
ok = ОК
playhead-reset = В начало
playhead-step-back = Шаг назад
playhead-run = Пуск
playhead-pause = Пауза
playhead-step = Шаг вперёд
playhead-finish = В конец
playhead-speed = { $speed }×
cancel = Отмена
link-copied = Ссылка скопирована. Отправьте её другу.
code-copied = Код скопирован. Друг может вставить его в свою игру.
no-clipboard = Не скопировано: буфер обмена недоступен.
nothing-to-paste = В буфере обмена нет текста.
no-such-index = { $file }: уровня { $index } нет. Всего их { $count }, счёт с 0.
in-file = { $file }: { $cause }
unreadable = Не удаётся прочитать { $file }: { $cause }
unwritable = Не удаётся записать { $file }: { $cause }
file-missing = нет такого файла или папки.
file-forbidden = нет прав доступа.
file-full = диск заполнен.
file-folder = это папка.
file-silent = нет ответа.
file-refused = система отказала.
url-loading = Загрузка { $file }…
url-missing = Файл { $file } не найден: сервер ответил { $status }.
url-refused = Нет доступа к { $file }: сервер ответил { $status }.
url-broken = Не удалось загрузить { $file }: сбой на сервере ({ $status }). Попробуйте позже.
url-silent =
    { $seconds ->
        [one] Файл { $file } не загрузился за { $seconds } секунду. Обновите страницу.
        [few] Файл { $file } не загрузился за { $seconds } секунды. Обновите страницу.
       *[many] Файл { $file } не загрузился за { $seconds } секунд. Обновите страницу.
    }
url-unreachable = Файл { $file } недоступен. Проверьте соединение и адрес. Файл с другого сайта загрузится, только если тот сайт это разрешает (CORS).
file-unreadable = Не удаётся прочитать { $file }. Если это папка, откройте её и перетащите сами файлы.
files-too-large = Вместе эти файлы больше { $limit } МиБ. Откройте их по частям.
copy-by-hand = Скопируйте эту ссылку
licences = Лицензии
licences-about = В игре использованы следующие работы на указанных условиях.
licences-loading = Загрузка…
licences-unavailable = Не удалось загрузить лицензии. Проверьте соединение и откройте их снова.
bad-parameter = Параметр { $name } в адресе должен быть целым числом от 0, а не «{ $value }».
saved = Сохранено: { $file }
nothing-opened = Ничего не открыто.
nothing-saved = Файл не записан.
no-open-dialog = Ничего не открыто. Файл можно перетащить сюда или указать в командной строке.
no-save-dialog = Файл не записан. Если окно не появилось, установите xdg-desktop-portal или zenity.
game-name = Ляньлянькань
tagline = Любой расклад можно пройти.
continue = Продолжить: { $title }
campaign = Кампания
stars =
    { $all ->
        [one] { $earned } из { $all } звезды
        [few] { $earned } из { $all } звёзд
       *[many] { $earned } из { $all } звёзд
    }
quick = Быстрая игра
daily = Задача дня
streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
marathon = Марафон
marathon-about = Пока не выйдет время
levels = Мои уровни
lab = Алгоритмы
open = Открыть
open-folder = Открыть папку
open-link = Вставить ссылку
paste-link = Вставьте ссылку или код
no-levels = Здесь будут уровни, которые вы откроете или сохраните.
examples = Примеры
pack-about =
    { $count ->
        [one] { $count } уровень, пройдено { $won }
        [few] { $count } уровня, пройдено { $won }
       *[many] { $count } уровней, пройдено { $won }
    }
remove = Удалить
remove-question = Удалить «{ $name }» из «Моих уровней»? Файл, если он есть, останется.
best = Рекорд: { $results }
with-help = { $text } (с помощью)
no-best = Побед пока нет
size = Размер
difficulty = Сложность
easy = Легко
normal = Средне
hard = Сложно
shift = Сдвиг фишек
shift-none = Нет
shift-down = Вниз
shift-up = Вверх
shift-left = Влево
shift-right = Вправо
shift-out-x = В стороны
shift-in-x = С боков к центру
shift-out-y = Вверх и вниз
shift-in-y = Сверху и снизу
clock = Таймер
timed = На время
untimed = Без таймера
start = Играть
settings = Настройки
language = Язык
language-name = Русский
language-unavailable = Не удалось загрузить язык «{ $language }». Проверьте соединение и выберите его снова.
theme = Тема
dark = Тёмная
light = Светлая
tiles = Фишки
pictures = Картинки
mahjong = Маджонг
letters = Буквы
reduced-motion = Меньше анимации
sound = Звук
volume = Эффекты
music = Музыка
mute = Без звука
sound-on = Звук включён
sound-off = Звук выключен
in-play = В игре
relaxed = Без спешки: новые игры без таймера
highlight-kind = Подсвечивать такие же фишки
open-pairs = Показывать число доступных пар
auto-shuffle = Перемешивать, если нет ходов
warn-lost = Сразу сообщать о тупике
progress = Прогресс, уровни и настройки
export = Экспорт
import = Импорт
help = Справка
help-rule-title = Как играть
help-rule = Выберите две одинаковые фишки. Они исчезнут, если их можно соединить линией не более чем с двумя поворотами — по пустым клеткам или в обход поля. Уберите все фишки, чтобы победить.
help-aids-title = Если нужна помощь
help-aids = Любой расклад можно пройти, в том числе после перемешивания, но неверный ход может его испортить. Подсказка — это ход, который точно ведёт к победе. Если такой не найден, игра предупредит и не спишет подсказку. Рентген в меню паузы показывает поиск пути для любой пары и после этого считается помощью.
help-score-title = Очки и звёзды
help-score = Очки за пару — { $pair }, умноженные на комбо. Оно растёт до ×{ $most }, если между парами проходит не больше { $seconds } с. При победе каждая оставшаяся секунда добавляет к счёту { $second }. Три звезды — за игру без помощи, две — если обращений к ней не больше { $help }. Помощь — это подсказки, перемешивания, отмена хода и рентген.
help-keys-title = Клавиатура
help-key-move = Двигать курсор или фокус
help-key-pick = Выбрать фишку, нажать кнопку
help-key-tab = Следующая кнопка
help-key-hint = Подсказка
help-key-shuffle = Перемешать
help-key-undo = Отменить, вернуть
help-key-x-ray = Рентген
help-key-x-ray-steps = Рентген: назад, вперёд, BFS, пара
help-key-turn = Повернуть поле
help-key-zoom = Масштаб большого поля
help-key-pause = Пауза, назад
help-key-mute = Выключить звук
help-key-full-screen = Полный экран
help-credits-title = Благодарности
help-credits = Картинки из Twemoji, авторы — Twitter и другие участники (CC BY 4.0), добавлен контур. Шрифты: Noto Sans (SIL Open Font License 1.1) и Droid Sans Fallback (Apache 2.0).
