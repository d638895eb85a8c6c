make = 만들기
more = 더 보기
drop = 포기
drop-question = ‘{ $title }’ 판을 포기할까요? 지금까지의 진행이 사라져요.
