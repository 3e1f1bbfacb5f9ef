//! Measures nesting ahead of the parsers, which have no limit that can be set.

/// The depth after each byte of JSON.
pub(super) fn json_depths(json: &str) -> impl Iterator<Item = usize> {
    let (mut depth, mut is_in_string, mut is_escaped) = (0_usize, false, false);
    json.bytes().map(move |byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth
    })
}

/// Offsets in Turtle or N-Triples, each with the depth there. Every opening bracket is among them.
#[cfg(feature = "rdf")]
pub(super) fn turtle_depths(document: &str) -> impl Iterator<Item = (usize, usize)> {
    let (mut offset, mut depth) = (0, 0_usize);
    std::iter::from_fn(move || {
        let (start, rest) = (offset, document.as_bytes().get(offset..)?);
        let (length, change) = match rest {
            [] => return None,
            // The doubled brackets are RDF 1.2's, which another crate can switch on in the parser.
            [b'<', b'<', ..] | [b'{', b'|', ..] => (2, 1),
            [b'>', b'>', ..] | [b'|', b'}', ..] => (2, -1),
            [b'[' | b'(', ..] => (1, 1),
            [b']' | b')', ..] => (1, -1),
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                (quoted_length(rest, &rest[..3]), 0)
            }
            [b'"' | b'\'', ..] => (quoted_length(rest, &rest[..1]), 0),
            [b'<', ..] => (quoted_length(rest, b">"), 0),
            [b'#', ..] => (rest.iter().take_while(|&&byte| byte != b'\n').count(), 0),
            [b'\\', ..] => (2, 0),
            _ => (1, 0),
        };
        (offset, depth) = (offset + length, depth.saturating_add_signed(change));
        Some((start, depth))
    })
}

/// The length of a token that opens with as many bytes as `closer` has, and runs through it.
#[cfg(feature = "rdf")]
fn quoted_length(token: &[u8], closer: &[u8]) -> usize {
    let mut length = closer.len();
    while length < token.len() && !token[length..].starts_with(closer) {
        length += if token[length] == b'\\' { 2 } else { 1 };
    }
    length + closer.len()
}
