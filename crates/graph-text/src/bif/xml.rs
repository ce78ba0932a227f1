//! Reads XMLBIF 0.3. A DTD is passed over, so no entity of a file's own is ever expanded or fetched.

use super::assembly::{Assembly, Contents, Entry, Layout};
use super::words::Span;
use crate::scanner::is_blank;
use crate::{Fault, TextError};
use bayes::dataset::MAX_VARIABLES;
use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, Event};

const MAX_DEPTH: usize = 32;
/// Far more than the states or the parents that a variable may have.
const MAX_FIELDS: usize = 1000;

/// A `VARIABLE` or a `DEFINITION`.
struct Block {
    tag: String,
    at: usize,
    fields: Vec<Field>,
}

/// An element of a block, with its text.
struct Field {
    tag: String,
    at: usize,
    text: String,
}

impl Block {
    fn all(&self, tag: &str) -> Vec<Span<'_>> {
        let fields = self.fields.iter().filter(|field| field.tag == tag);
        fields.map(|field| Span { at: field.at, text: field.text.trim_matches(is_blank) }).collect()
    }

    fn one(&self, tag: &str, assembly: &Assembly) -> Result<Span<'_>, TextError> {
        match self.all(tag)[..] {
            [only] => Ok(only),
            [] => Err(self.lacks(tag, assembly)),
            [_, second, ..] => Err(assembly.error(second, Fault::Repeated, &format!("<{tag}>"))),
        }
    }

    fn lacks(&self, tag: &str, assembly: &Assembly) -> TextError {
        assembly.error(self.place(), Fault::Expected, &format!("<{tag}>"))
    }

    fn place(&self) -> Span<'_> {
        Span { at: self.at, text: "" }
    }
}

pub fn parse(text: &str) -> Result<Contents, TextError> {
    let blocks = blocks(text)?;
    let mut assembly = Assembly::new(text);
    for block in blocks.iter().filter(|block| block.tag == "VARIABLE") {
        let states = block.all("OUTCOME");
        if states.is_empty() {
            return Err(block.lacks("OUTCOME", &assembly));
        }
        assembly.declare(block.one("NAME", &assembly)?, &states)?;
    }
    if assembly.is_empty() {
        return Err(TextError::new(text, text.len(), Fault::Expected, "<VARIABLE>"));
    }
    for block in blocks.iter().filter(|block| block.tag == "DEFINITION") {
        let entry = |numbers| Entry { place: numbers, layout: Layout::ChildFastest, numbers };
        let entries: Vec<Entry> = block.all("TABLE").into_iter().map(entry).collect();
        assembly.define(block.place(), block.one("FOR", &assembly)?, &block.all("GIVEN"), &entries)?;
    }
    assembly.finish()
}

fn blocks(text: &str) -> Result<Vec<Block>, TextError> {
    let document = text.trim_start_matches(is_blank);
    let error = |at, fault, subject: &str| TextError::new(text, at, fault, subject);
    let offset = |position: u64| text.len() - document.len() + position as usize;
    let mut reader = Reader::from_str(document);
    reader.config_mut().expand_empty_elements = true;
    let mut blocks: Vec<Block> = Vec::new();
    // The open elements, and where each starts.
    let mut open: Vec<(String, usize)> = Vec::new();
    loop {
        let at = offset(reader.buffer_position());
        let event =
            reader.read_event().map_err(|_| error(offset(reader.error_position()), Fault::Malformed, ""))?;
        let in_block = open.get(2).is_some_and(|(tag, _)| is_block(tag));
        let in_field = in_block && open.get(3).is_some_and(|(tag, _)| is_field(tag));
        let piece = match event {
            Event::Start(element) => {
                let tag = element.local_name().as_ref().to_ascii_uppercase();
                match (open.len(), &*tag) {
                    (0, "BIF") => {}
                    (0, "SMILE") => return Err(error(0, Fault::OtherFormat, "XDSL")),
                    (0, "GRAPHML") => return Err(error(0, Fault::OtherFormat, "GraphML")),
                    (0, _) => return Err(error(0, Fault::OtherFormat, "XML")),
                    (2, _) if is_block(&tag) && blocks.len() > 2 * MAX_VARIABLES => {
                        return Err(error(at, Fault::TooManyVariables, ""));
                    }
                    (2, _) if is_block(&tag) => {
                        blocks.push(Block { tag: tag.clone(), at, fields: Vec::new() })
                    }
                    (3, _) if in_block && is_field(&tag) => {
                        let fields = &mut blocks.last_mut().expect("a block is open").fields;
                        if fields.len() == MAX_FIELDS {
                            return Err(error(at, Fault::TooManyStates, &fields[0].text));
                        }
                        let at = offset(reader.buffer_position());
                        fields.push(Field { tag: tag.clone(), at, text: String::new() });
                    }
                    (depth, _) if depth == MAX_DEPTH || tag == "GIVEN" => {
                        return Err(error(at, Fault::Malformed, ""));
                    }
                    _ => {}
                }
                open.push((tag, at));
                continue;
            }
            Event::End(_) => {
                open.pop();
                continue;
            }
            Event::Eof => {
                return open
                    .pop()
                    .map_or(Ok(blocks), |(tag, at)| Err(error(at, Fault::Unclosed, &format!("<{tag}>"))));
            }
            Event::Text(piece) if in_field => piece.xml10_content().into_owned(),
            Event::CData(piece) if in_field => piece.xml10_content().into_owned(),
            Event::GeneralRef(reference) => character(&reference)
                .ok_or_else(|| error(at, Fault::Entity, &format!("&{};", &*reference)))?,
            _ => continue,
        };
        if in_field && let Some(field) = blocks.last_mut().and_then(|block| block.fields.last_mut()) {
            field.text += &piece;
        }
    }
}

fn is_block(tag: &str) -> bool {
    matches!(tag, "VARIABLE" | "DEFINITION")
}

fn is_field(tag: &str) -> bool {
    matches!(tag, "NAME" | "OUTCOME" | "FOR" | "GIVEN" | "TABLE")
}

/// What `&lt;`, `&#38;` and their like stand for.
fn character(reference: &BytesRef) -> Option<String> {
    match reference.resolve_char_ref().ok()? {
        Some(character) => Some(character.into()),
        None => resolve_xml_entity(reference).map(String::from),
    }
}
