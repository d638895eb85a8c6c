make = Buat
more = Lainnya
drop = Menyerah
drop-question = Menyerah di “{ $title }”? Langkahnya akan hilang.
