make = つくる
more = その他
drop = やめる
drop-question = 「{ $title }」をやめますか？ここまでの手は消えます。
