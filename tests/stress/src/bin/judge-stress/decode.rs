//! Reads a user's file as text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// With a byte order mark, the bytes become plain UTF-8. Any others stay as they are.
pub(crate) fn decode(bytes: &[u8]) -> Vec<u8> {
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut text = Vec::new();
    decoder.read_to_end(&mut text).expect("a slice can be read");
    text
}
