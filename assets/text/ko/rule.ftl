clock = 시간이 다 되기 전에 판을 비우세요. 일시 정지 중에는 시계가 멈춰요.
slide = 한 수마다 패가 화살표 방향으로 움직여요.
time-left = 남은 시간: { $time }.
hints-left = 남은 힌트: { $count }.
shuffles-left = 남은 섞기: { $count }.
slid = 움직인 패: { $count }.
stars = 별: 3개 중 { $count }개.
counts-as-help = 도움으로 계산
