title = クラシック
about = 麻雀牌で、制限時間もコンボもありません。
options = クラシックの設定
change = オプション
new-game = 新しいゲーム
