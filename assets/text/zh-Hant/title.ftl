make = 創作
more = 更多
drop = 放棄
drop-question = 要放棄「{ $title }」嗎？這一局的進度會遺失。
