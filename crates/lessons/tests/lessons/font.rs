//! The subset font against what the formulas need.

use roxmltree::{Document, Node};
use std::collections::BTreeSet;
use ttf_parser::Face;

fn font() -> Vec<u8> {
    wuff::decompress_woff2(&std::fs::read("../../static/fonts/lesson-math.woff2").unwrap()).unwrap()
}

/// MathML draws a one-letter identifier with the Mathematical Italic character.
fn drawn(token: Node) -> Vec<char> {
    let characters: Vec<_> = token.text().unwrap_or_default().chars().collect();
    let shifted = |letter: char, first: char, italic: char| {
        char::from_u32(italic as u32 + letter as u32 - first as u32).unwrap()
    };
    match characters[..] {
        _ if !token.has_tag_name("mi") || token.has_attribute("mathvariant") => characters,
        ['h'] => vec!['ℎ'],
        [letter @ 'A'..='Z'] => vec![shifted(letter, 'A', '𝐴')],
        [letter @ 'a'..='z'] => vec![shifted(letter, 'a', '𝑎')],
        [letter @ 'Α'..='Ω'] => vec![shifted(letter, 'Α', '𝛢')],
        [letter @ 'α'..='ω'] => vec![shifted(letter, 'α', '𝛼')],
        _ => characters,
    }
}

#[test]
fn the_font_has_every_glyph_of_every_formula() {
    // What the page writes into a formula as a number.
    let mut needed: BTreeSet<char> = "0123456789.−×⋅".chars().collect();
    for page in crate::LESSONS.iter() {
        let xml = crate::xml(&page.lesson, &page.language);
        let document = Document::parse(&xml).unwrap();
        let tokens =
            document.descendants().filter(|node| ["mi", "mn", "mo"].contains(&node.tag_name().name()));
        needed.extend(tokens.flat_map(drawn));
    }
    assert!(needed.contains(&'𝜇') && needed.contains(&'Γ'));
    let font = font();
    let face = Face::parse(&font, 0).unwrap();
    needed.retain(|character| face.glyph_index(*character).is_none());
    assert!(needed.is_empty(), "add {needed:?} to scripts/subset_font.py and run it");
}

#[test]
fn the_font_keeps_the_larger_forms_of_its_math_table() {
    let font = font();
    let face = Face::parse(&font, 0).unwrap();
    let larger = face.tables().math.unwrap().variants.unwrap().vertical_constructions;
    for character in "()[]{}|∑∏∫".chars() {
        assert!(larger.get(face.glyph_index(character).unwrap()).unwrap().variants.len() > 1, "{character}");
    }
}
