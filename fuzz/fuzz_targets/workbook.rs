//! Any sheet is refused with a message or read. The archive round it is sound, since its checksums
//! would stop nearly every change; `level` tries broken archives.
#![no_main]

use std::io::{Cursor, Write};

use lianliankan::internal::level::load;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const PARTS: [(&str, &str); 5] = [
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="r" Target="xl/workbook.xml"
Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>"#,
    ),
    (
        "xl/workbook.xml",
        r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<sheets><sheet name="S" sheetId="1" r:id="r"/></sheets></workbook>"#,
    ),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="r" Target="worksheets/sheet.xml"
Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>"#,
    ),
    ("xl/sharedStrings.xml", "<sst><si><t>cat</t></si><si><t>猫</t></si></sst>"),
    (
        "xl/styles.xml",
        r#"<styleSheet><cellXfs><xf/><xf numFmtId="20"/><xf numFmtId="46"/></cellXfs></styleSheet>"#,
    ),
];

libfuzzer_sys::fuzz_target!(|sheet: &[u8]| {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let parts = PARTS.map(|(path, text)| (path, text.as_bytes()));
    for (path, bytes) in parts.into_iter().chain([("xl/worksheets/sheet.xml", sheet)]) {
        archive.start_file(path, options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    if let Err(error) = load("fuzz.xlsx", &archive.finish().unwrap().into_inner()) {
        assert!(!error.to_string().contains(char::is_control));
    }
});
