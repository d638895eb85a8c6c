### The lab and the X-ray, which show search algorithms at work. Use the terms of a textbook.

about-link = The game's own search. A* expands the open state with the least F = G + H + C: steps taken, distance to go and turns made. BFS spreads one turn at a time. Paint walls and drag the tiles. Point at a cell, or tap it, to see its states; a second tap paints it. This tab uses at most 60×60 cells.
about-route = Two searches look for a shortest path on the same grid. Paint walls and drag the ends, and see which does less work.
about-waypoints = Points at wall corners are joined by line of sight and searched by A*. Drag the target, and the walker plans again.
about-crowd = No two walkers may share a cell or swap cells. Priority settles each collision as it comes; LaCAM plans for everyone at once and copes with dense crowds. Drag any start or goal.
about-maze = Three genetic algorithms each breed 60 routes in the same maze, and Bob follows the best route of one. When an obstacle blocks an algorithm's best route, the table counts the generations until it again has a clear one, at most 1.2 times the shortest. Obstacles never close the only way. Paint a wall across his.
# For screen readers. $what is one of the three below.
cell = Row { $row }, column { $col }: { $what }
cell-free = free
cell-wall = wall
cell-carried = moving an end
# Captions over figures: about 10 letters each.
count-length = Length
# States that the search has expanded.
count-expanded = Expanded
count-time = Time
# Bends in a path.
count-turns = Turns
count-points = Waypoints
count-plans = Plans
count-step = Step
count-home = At goal
count-cost = Total cost
count-ratio = Cost ratio
count-generation = Generation
# Changes to the maze.
count-changes = Changes
count-best = Best route
count-arrivals = Got home
count-no_path = none
count-blocked = blocked
crowd-priority = Priority
crowd-lacam = LaCAM
crowd-too_many = Too many walkers: the limit on this map is { $limit }
# $one and $other are the numbers of two walkers.
crowd-shared_start = Walkers { $one } and { $other } have the same start
crowd-shared_goal = Walkers { $one } and { $other } have the same goal
crowd-unreachable = Walls keep walker { $one } from its goal
crowd-impossible = No plan exists: the walkers cannot get past each other
crowd-gave_up = The planner gave up, though a plan may exist
crowd-title = { $planner } · walkers: { $walkers }
crowd-planning = Planning. { $percent }% of the effort allowed is spent.
crowd-improving = Improving the plan…
crowd-solved = A plan is ready. Run it to watch them walk.
done = Done
# $cause is one of the lower-case clauses in this file.
file-line = line { $line }: { $cause }
file-too_big = the file is larger than the limit of { $limit } MiB
file-expected = expected "{ $expected }", but found "{ $found }"
file-ended = expected "{ $expected }", but the file ends
file-number = "{ $found }" is not a whole number from 0 up
file = { $file }: { $cause }
# The colour key of a map.
key-start = Start
key-goal = Goal
# Of a state: on the open list.
key-open = Open
key-closed = Closed
key-open_from_goal = Open, from goal
key-closed_from_goal = Closed, from goal
key-path = Shortest path
key-turns_0 = Straight
key-turns_1 = 1 turn
key-turns_2 = 2 turns
key-turns_more = Too many
key-walker = Walker
key-target = Target
key-sight = Line of sight
key-route = Route
key-waits = Waiting, and for whom
key-obstacle = Obstacle
key-population = Population
key-best = Best route
key-home = Home
key-latest = Just expanded
# The keyboard.
keys = Keys
keys-tab = Choose a tab
keys-move = Move the cursor
keys-paint = Paint, or lift an end
keys-run = Run or pause
keys-step = Step back, step on
keys-jump = To the start, the end
keys-speed = Slower, faster
keys-zoom = Zoom out, zoom in
keys-open = Open a map
keys-pointer = Drag to paint walls, or from a wall to clear them. The wheel or a pinch zooms; the right button or two fingers pan.
link-astar = A*, by least F
link-bfs = BFS, by turns
# $name is the word width or height, as it stands in the file.
map-side = the { $name } is { $found }, but must be a whole number from 1 to the limit of { $limit }
map-symbol = unknown cell "{ $symbol }" in column { $column }; free cells are . G S and blocked ones are @ O T W
map-row_width =
    { $found ->
        [one] size mismatch: this row has { $found } cell, but the width is { $width }
       *[other] size mismatch: this row has { $found } cells, but the width is { $width }
    }
map-missing_rows =
    { $found ->
        [one] size mismatch: the map ends after { $found } row, but the height is { $height }
       *[other] size mismatch: the map ends after { $found } rows, but the height is { $height }
    }
map-extra_rows = size mismatch: the map has more rows than its height of { $height }
map-opened = { $width }×{ $height } cells
map-cropped = showing the middle { $cols }×{ $rows } of its { $width }×{ $height } cells. The lab commands take the whole map.
# Three ways in which obstacles move.
maze-bounce = Bounce
maze-periodic = Periodic
maze-jitter = Jitter
# Three genetic algorithms.
maze-standard = Standard
maze-standard-what = Breeds routes, and keeps the best one
maze-niche = Niche
maze-niche-what = Also keeps the best of each way home
maze-immune = Immune
maze-immune-what = Also reuses parts of the blocked route
maze-title = Bob goes home
maze-plot = Best cost by generation
# A heading: how often a clear route was found again that soon.
maze-results = Timely within 5, 20 and 100 generations
# How many times the best route was blocked.
maze-blocks = Blocked
maze-setting_out = Bob is waiting for the first routes.
# $algorithm is Standard, Niche or Immune.
maze-walking = Bob is following the best route of { $algorithm }.
maze-obstructed = An obstacle is on the best route of { $algorithm }. Bob walks as far as it is clear.
maze-walled_in = Walls leave Bob no way home. Clear one.
# A noun: which algorithm.
option-search = Search
option-bidirectional = Both ends
option-jumps = Jumps
option-diagonals = Diagonal steps
option-pace = Cells a second
option-turning = Degrees a second
option-planner = Planner
option-walkers = Walkers
option-motion = Obstacles
option-guide = Bob follows
option-grid = New grid
# A grid with no walls.
option-clear = Empty
option-open = Open map
option-size = Size
option-poor-ties = Poor tie-breaking in A*
option-my-grid = My grid
options = Options
preset-bars = Bars
preset-random = Random
preset-rooms = Rooms
preset-maze = Maze
route-astar = A*
route-astar_poor_ties = A*, poor ties
route-bidirectional = Bidirectional A*
route-jump_points = Jump points
route-waypoints = Waypoints
route-too_many_points = Too many corners for waypoints
route-searching = Searching for a shortest path.
route-found = Both found a shortest path. The counts show how much work each did.
route-no_path = Walls leave no path to the goal.
route-chasing = Drag the target, and the walker plans again.
scenario-fields = a query has 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, length), but this has { $found }
scenario-size = size mismatch: the query is for a map of width { $width } and height { $height }, but the map has width { $map_width } and height { $map_height }
scenario-length = the length "{ $found }" is not a number
scenario-outside =
    { $end ->
        [start] the start (x { $x }, y { $y }) is outside the map
       *[goal] the goal (x { $x }, y { $y }) is outside the map
    }
scenario-on_wall =
    { $end ->
        [start] the start (x { $x }, y { $y }) is on a wall
       *[goal] the goal (x { $x }, y { $y }) is on a wall
    }
# Four tabs in a row: about 8 letters each.
tab-link = Link
tab-route = Route
tab-crowd = Crowd
tab-maze = Maze
unit-micros = { $value } µs
unit-millis = { $value } ms
x-ray = X-ray
x-ray-pick = Pick two equal tiles to watch the search between them.
x-ray-pick-second = Now pick a tile with the same face.
x-ray-about = No tile is removed here. Watching a search counts as help.
x-ray-about-astar = A* always expands the open state with the least F. G is the steps taken, H the distance still to go and C the turns made. Each cell shows its least F. Tap or point at a cell to see its states.
x-ray-about-bfs = Breadth-first search spreads one turn at a time: first to every cell in a straight line from the tile, then to every cell in line with those. Each cell shows the turns it takes to reach.
x-ray-hidden = The X-ray cannot see a hidden face.
x-ray-next-pair = Try another pair
# Captions under F, G, H and C: about 8 letters each.
x-ray-f = total
x-ray-g = steps
x-ray-h = to go
x-ray-c = turns
x-ray-sum = F { $f } is G { $g } (steps taken), plus H { $h } (to go), plus C { $c } (turns).
x-ray-step = Expanded { $step } of { $steps }. Open states: { $open }.
# $steps is how many states. $outcome is a whole sentence.
x-ray-astar-end = Expanded { $steps }. { $outcome }
x-ray-bfs-start = BFS starts from the first tile.
x-ray-layer = Turns: { $turns }. Cells first reached with that many: { $cells }.
x-ray-bfs-end = Expanded { $expanded }. { $outcome }
x-ray-linked = Linked. Turns: { $turns }, steps: { $length }.
x-ray-boxed-in = No link: the tile ringed in red is boxed in, with no free cell beside it.
x-ray-too-many-turns =
    { $turns ->
        [one] No link: the straightest path needs { $turns } turn, and two is the most.
       *[other] No link: the straightest path needs { $turns } turns, and two is the most.
    }
x-ray-no-path = No link: no path joins them, however often it turns.
x-ray-open-list = Open list, next to be expanded first
x-ray-cell = Cell
# The end of a list of states.
x-ray-more = and { $count } more
x-ray-nothing-open = Nothing is open
x-ray-unreached = A* has not been here
x-ray-blocked = That tile cannot be picked yet.
crowd-finished = Every walker is at its goal. Steps: { $steps }.
crowd-figures = The total cost adds up every walker's time. The ratio compares it with each walking alone: 1.00 means that nobody was held up.
maze-arrived = Bob got home. He now starts again from the entrance.
maze-figures = The table counts how often an obstacle blocked each best route, and how often a short clear one was found again in time. The plot shows each best route's cost: lower is better.
