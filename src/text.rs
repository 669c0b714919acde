//! A file's bytes as text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Reads text as people save it: in UTF-8, in Windows-1252, or in UTF-16 with a byte-order mark.
///
/// ```
/// assert_eq!(fliperama::text::decode(b"Jo\xe3o"), "João");
/// assert_eq!(fliperama::text::decode(b"\xff\xfeP\0"), "P");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The domain tells the detector which encodings are likely.
    let encoding = detector.guess(Some(b"br"), Utf8Detection::Allow);
    let (text, _, _) = encoding.decode(bytes);
    text
}
