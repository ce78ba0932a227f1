//! A link of any length as an address: as it is, compressed, or by the name under which this device keeps it.

use super::{MAX_LENGTH, Reader, is_for_site, packed};
use crate::hash::Hash;

pub const PACKED: &str = "packed";
const TOO_LARGE: &str = "too-large";
/// Compressing more would hold up each edit, and it would hardly ever fit.
const MAX_PACKED_BYTES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// Opens anywhere.
    Whole(String),
    /// Opens where the link with this id is kept. The first release's has no id.
    TooLarge { path: String, id: String },
}

impl Address {
    pub fn of(link: &str) -> Self {
        if link.len() <= MAX_LENGTH {
            return Self::Whole(link.into());
        }
        let (path, query) = link.split_once('?').unwrap_or((link, ""));
        match pack(query).map(|query| super::writer::guard_end(format!("{path}?{query}"))) {
            Some(short) if short.len() <= MAX_LENGTH => Self::Whole(short),
            _ => Self::TooLarge { path: path.into(), id: Hash::of(link) },
        }
    }

    pub fn read(fragment: &str) -> Self {
        let mut reader = Reader::new(fragment);
        match fragment.split_once('?') {
            Some((path, _)) if reader.text("state").is_some_and(|state| state == TOO_LARGE) => {
                Self::TooLarge { path: path.into(), id: reader.text("kept").unwrap_or_default() }
            }
            _ => Self::Whole(fragment.into()),
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Whole(fragment) => fragment.clone(),
            Self::TooLarge { path, id } => format!("{path}?state={TOO_LARGE}&kept={id}"),
        }
    }
}

/// The site's own parameters stay readable: the loader looks for the language before any wasm runs.
fn pack(query: &str) -> Option<String> {
    if query.len() > 3 * MAX_PACKED_BYTES {
        return None;
    }
    let (mut inside, mut outside) = (String::new(), String::new());
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        // Percent-encoded Japanese compresses much worse than its UTF-8.
        let value = value.replace('%', "%25").replace('&', "%26").replace('+', "%2B");
        let side = if is_for_site(&name) { &mut outside } else { &mut inside };
        side.extend(["&", &name, "=", &value]);
    }
    let inside = inside.strip_prefix('&').filter(|inside| inside.len() <= MAX_PACKED_BYTES)?;
    Some(format!("{PACKED}={}{outside}", packed::pack(inside)))
}

/// The fragment with its `packed` parameter replaced by those that it holds, if it has one that can be read.
pub fn unpack(fragment: &str) -> String {
    let Some((path, query)) = fragment.split_once('?') else { return fragment.into() };
    let mut parts: Vec<String> = query.split('&').map(String::from).collect();
    if let Some(part) = parts.iter_mut().find(|part| part.split('=').next() == Some(PACKED)) {
        let value = super::unescape(part[PACKED.len()..].trim_start_matches('='));
        if let Ok(inside) = packed::unpack(&value, MAX_PACKED_BYTES) {
            *part = inside;
        }
    }
    format!("{path}?{}", parts.join("&"))
}
