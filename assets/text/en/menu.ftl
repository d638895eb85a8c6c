### The title screen, the calendar and the statistics.

play = Play
continue = Continue
quick-options = Quick play options
# $date is day-and-month, below.
daily-new = { $date } · new
daily-done = { $date } · done
daily-open = Today's puzzle is waiting.
daily-play = Play today's puzzle
daily-again = Play it again
daily-past = Any past day can be played, but only a puzzle won on its own day counts toward a streak.
earlier = Earlier month
later = Later month
# Seven names of two or three letters, Monday first, with a space between them.
weekdays = Mo Tu We Th Fr Sa Su
# $day, $month and $year are numbers.
date = { $day } { month-name } { $year }
day-and-month = { $day } { month-name }
month-and-year = { month-name } { $year }
# Used only by the three above. Drop it, or add another for a second form, as your language needs.
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
statistics = Statistics
statistics-overall = All games
statistics-wins = Boards cleared
statistics-points = Points
statistics-time = Time played
statistics-duration = { $hours } h { $minutes } min
statistics-combo = Best combo
statistics-levels = Levels won
statistics-stars = Stars
statistics-runs = Daily puzzles and the marathon
statistics-streak = Streak, in days
statistics-longest-streak = Longest streak
statistics-dailies = Puzzles won
statistics-marathon = Best marathon
statistics-best-times = Best times in Quick play
