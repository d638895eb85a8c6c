one-side = "{ $side }"의 짝이 없어요. 나머지 한쪽을 쓰거나 이 줄을 지우세요.
headings = "{ $front }", "{ $back }" 행은 머리글로 보고 건너뛰었어요.
columns = 단어 목록에는 다음 중 두 열을 써요: { $columns }. 목록 위에 한 줄로 지정하세요. 예: { $example }
