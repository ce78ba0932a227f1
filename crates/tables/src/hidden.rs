//! The rows of a worksheet that a filter or a person has hidden, which calamine does not report.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::io::{Cursor, Read};
use zip::ZipArchive;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Their numbers, from 1. `None` if the workbook is damaged.
pub fn rows(workbook: &[u8], sheet: &str) -> Option<Vec<u32>> {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).ok()?;
    let id = look_up(&part(&mut archive, "workbook.xml")?, "sheet", ("name", sheet), "id")?;
    let path = look_up(&part(&mut archive, "workbook.xml.rels")?, "Relationship", ("Id", &id), "Target")?;
    let xml = part(&mut archive, path.trim_start_matches(['.', '/']))?;
    let (mut rows, mut number) = (Vec::new(), 0_u32);
    // Most sheets hide nothing, and need not be parsed again.
    if memchr::memmem::find(&xml, b"hidden").is_some() {
        each(&xml, "row", &mut |row| {
            number = attribute(row, "r").and_then(|r| r.parse().ok()).unwrap_or(number.saturating_add(1));
            if matches!(attribute(row, "hidden").as_deref(), Some("1" | "true")) {
                rows.push(number);
            }
        })?;
    }
    rows.sort_unstable();
    Some(rows)
}

/// The file whose path ends so.
fn part(archive: &mut Archive, ending: &str) -> Option<Vec<u8>> {
    let ending = format!("/{}", ending.to_lowercase());
    let position = archive.file_names_raw().position(|name| {
        format!("/{}", String::from_utf8_lossy(name)).replace('\\', "/").to_lowercase().ends_with(&ending)
    })?;
    let mut bytes = Vec::new();
    archive.by_index(position).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// The `wanted` attribute of the element whose `key` attribute has this value.
fn look_up(xml: &[u8], name: &str, (key, value): (&str, &str), wanted: &str) -> Option<String> {
    let mut found = None;
    each(xml, name, &mut |element| {
        if attribute(element, key).as_deref() == Some(value) {
            found = attribute(element, wanted);
        }
    })?;
    found
}

fn each(xml: &[u8], name: &str, visit: &mut dyn FnMut(&BytesStart)) -> Option<()> {
    let (mut reader, mut buffer) = (Reader::from_reader(xml), Vec::new());
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(element) | Event::Empty(element) if element.local_name().as_ref() == name => {
                visit(&element)
            }
            Event::Eof => return Some(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found =
        element.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
