//! The URL fragment: `#/page/place?name=value&…`. Each lab reads and writes its own parameters.

mod address;
pub mod digits;
pub mod packed;
mod reader;
mod writer;

pub use address::{Address, PACKED, unpack};
pub use reader::Reader;
pub use writer::Writer;

use crate::number::Bounds;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// A link without `v` is version 1.
pub const VERSION: u32 = 1;

/// The longest fragment that the site writes, leaving room for an address in front of it.
pub const MAX_LENGTH: usize = 1900;

/// What a lab's link has for the guide. Without the first there is no notice.
pub const NOTICE_PARAMETERS: [&str; 3] = ["challenge", "guess", "look"];

/// Whether the site reads this parameter before it hands a link to a lab.
pub fn is_for_site(name: &str) -> bool {
    ["lang", "view", "v"].contains(&name) || NOTICE_PARAMETERS.contains(&name)
}

/// One thing wrong with a link. The rest of the link still applies.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub name: String,
    pub value: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    UnknownPage,
    UnknownParameter,
    Repeated,
    NewerVersion,
    NotIn(Bounds),
    NotOneOf(Vec<&'static str>),
    /// The value does not have the parameter's form.
    Malformed,
    /// The value has the right form, and its lab refuses it.
    Refused(crate::Refusal),
}

/// A value that a link spells as one of a few words.
pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.keyword().eq_ignore_ascii_case(word.trim()))
    }
}

/// Declares an enum together with its words in a link.
#[macro_export]
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $crate::link::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }
    };
}

const SEPARATORS: &AsciiSet = &CONTROLS.add(b'%').add(b',').add(b';').add(b':').add(b'|').add(b'=');

/// Makes a learner's name safe inside a list that uses `, ; : | =` as separators.
pub fn escape(name: &str) -> String {
    let mut escaped = String::new();
    for character in name.chars() {
        if character.is_ascii() {
            escaped.extend(utf8_percent_encode(character.encode_utf8(&mut [0; 1]), SEPARATORS));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

pub fn unescape(item: &str) -> String {
    percent_decode_str(item).decode_utf8_lossy().into_owned()
}
