//! The words that people put above the columns of a word list.

/// Lower case, and parted by spaces.
const USUAL: &str = "\
    word term definition front back meaning translation question answer vocabulary vocab phrase \
    expression prompt source target side explanation description pronunciation phonetic phonetics \
    ipa pinyin hanzi kana kanji hiragana katakana romaji reading picture emoji language \
    english chinese mandarin japanese korean french german spanish portuguese russian italian \
    vietnamese indonesian dutch latin arabic thai en zh cn \
    单词 單詞 單字 单字 词语 詞語 词汇 詞彙 生词 生詞 词 短语 词组 术语 定义 定義 释义 釋義 意思 词义 詞義 含义 \
    解释 解釋 翻译 翻譯 译文 中文 英文 英语 英語 汉语 漢語 汉字 漢字 日语 日文 韩语 拼音 音标 音標 正面 背面 \
    问题 問題 题目 題目 算式 答案 英汉 \
    単語 英単語 意味 日本語 中国語 用語 訳 和訳 読み 答え 表面 裏面 \
    단어 뜻 의미 영어 한국어 중국어 용어 정의 질문 정답 앞면 뒷면 \
    wort begriff bedeutung übersetzung frage antwort vorderseite rückseite deutsch englisch \
    palabra término definición significado traducción pregunta respuesta español inglés \
    mot terme définition traduction réponse recto verso français anglais \
    palavra termo definição tradução pergunta resposta português inglês \
    слово термин определение значение перевод вопрос ответ русский английский \
    từ nghĩa tiếng anh việt vựng kata arti istilah terjemahan bahasa inggris indonesia";

/// Whether `cell` is a usual heading, such as `Words`, `English word` or `中文释义`.
pub(super) fn is_usual_heading(cell: &str) -> bool {
    const LONGEST: usize = 40;
    let is_usual = |word: &str| USUAL.split_whitespace().any(|usual| usual == word);
    let is_heading = |word: &str| {
        let mut halves = word.char_indices().map(|(at, _)| word.split_at(at));
        is_usual(word)
            || word.strip_suffix('s').is_some_and(is_usual)
            || !word.is_ascii() && halves.any(|(a, b)| is_usual(a) && is_usual(b))
    };
    let cell = cell.to_lowercase();
    let mut words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    cell.len() <= LONGEST && words.clone().next().is_some() && words.all(is_heading)
}
