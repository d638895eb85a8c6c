clock = 時間切れになる前に全部消しましょう。一時停止中は時計が止まります。
slide = 一手ごとに、牌が矢印の向きに動きます。
time-left = 残り時間：{ $time }。
hints-left = 残りヒント：{ $count }。
shuffles-left = 残りシャッフル：{ $count }。
slid = 動いた牌：{ $count }。
stars = 星：3 つ中 { $count }。
counts-as-help = ヘルプに数える
