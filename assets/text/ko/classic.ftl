title = 클래식
about = 마작패로, 제한 시간도 콤보도 없어요.
options = 클래식 옵션
change = 옵션
new-game = 새 게임
