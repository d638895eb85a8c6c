one-side = "{ $side }" tidak punya pasangan. Tambahkan sisi lainnya, atau hapus barisnya.
headings = "{ $front }" dan "{ $back }" dianggap judul kolom, jadi baris ini dilewati.
columns = Daftar kata memakai dua dari kolom ini: { $columns }. Sebutkan dalam satu baris di atas daftar, misalnya { $example }
