//! A text file into cells, by the reader that suits it.

use crate::layout::Layout;
use crate::sheet::Sheet;
use crate::split::split;
use crate::{ENCODINGS, Format, Line, Preview, Problem, Separator, Settings, arff, exact, label, separator};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

pub fn read(
    bytes: &[u8],
    settings: &Settings,
    preview: &mut Preview,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    let source = &settings.source;
    let encoding = ENCODINGS.get(source.encoding).and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, encoding, malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    let text = with_line_feeds(&text);
    let start = &text[..text.floor_char_boundary(4096)];
    // Every encoding allows NUL, but no table starts with one in its first line.
    let first_line = start.lines().next().unwrap_or_default();
    if let Some(at) = if malformed { text.find('\u{FFFD}') } else { first_line.find('\0') } {
        let line = 1 + text[..at].matches('\n').count() as u32;
        preview.excerpt = excerpt(&text, line);
        return Err(Problem::NotInEncoding { line, encoding: encoding.name().into() });
    }
    let sheet = if exact::is_exact(bytes) && source.separator.is_none_or(|chosen| chosen == Separator::Comma)
    {
        preview.separator = Some(Separator::Comma);
        exact::read(&text, progress)
    } else if arff::is_arff(&text) {
        arff::read(&text, progress)
    } else if let Some(format) = Format::of_text(start) {
        return Err(Problem::OtherFormat(format));
    } else {
        read_delimited(&without_types(&text), settings, preview, progress)
    };
    sheet.inspect_err(|_| preview.excerpt = excerpt(&text, 1))
}

fn read_delimited(
    text: &str,
    settings: &Settings,
    preview: &mut Preview,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    let separator = settings.source.separator.unwrap_or_else(|| separator::propose(text));
    preview.separator = Some(separator);
    let sheet = split(text, separator, Sheet::default(), progress)?;
    if !matches!(separator, Separator::Tab | Separator::Gaps)
        || settings.source.separator.is_some()
        || settings.skip_ragged
    {
        return Ok(sheet);
    }
    // Somebody may have typed one space where the other rows have a tab, anywhere in the file.
    let layout = Layout::new(&sheet, &Settings::default());
    let lacks_header = matches!(layout.question, Some(Problem::NamesOrCase(_)));
    let misfits = layout.ragged.len().max(lacks_header.into());
    if misfits > 0
        && let Ok(spaced) = split(text, Separator::Spaces, Sheet::default(), progress)
        && let mended = Layout::new(&spaced, &Settings::default())
        && mended.ragged.is_empty()
        && mended.body.len() >= layout.body.len() + misfits
        && spaced.columns.len() == sheet.columns.len()
    {
        preview.separator = Some(Separator::Spaces);
        return Ok(spaced);
    }
    Ok(sheet)
}

/// R prints a tibble with a line of types, and with row numbers that only one space sets apart.
fn without_types(text: &str) -> Cow<'_, str> {
    let is_types = |line: &str| {
        line.starts_with(' ')
            && line.contains('<')
            && line.split_whitespace().all(|word| word.starts_with('<') && word.ends_with('>'))
    };
    let Some(types) = text.lines().take(5).position(is_types) else { return text.into() };
    let mut plain = String::new();
    for (place, line) in text.lines().enumerate() {
        match line.trim_start().split_once(' ') {
            _ if place + 1 < types || place == types => {}
            Some((number, cells)) if place > types && number.trim_end_matches(':').parse::<u32>().is_ok() => {
                plain += cells
            }
            _ => plain += line,
        }
        plain.push('\n');
    }
    plain.into()
}

/// Old Macs end a line in `\r`, and Python's csv module on Windows in `\r\r\n`.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    if memchr::memchr_iter(b'\r', bytes).all(|at| bytes.get(at + 1) == Some(&b'\n')) {
        return text.into();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
}

/// The first lines, and one more that is of interest.
fn excerpt(text: &str, wanted: u32) -> Vec<Line> {
    let lines = (1..=wanted.max(5)).zip(text.lines());
    let shown = lines.filter(|&(number, _)| number <= 5 || number == wanted);
    shown.map(|(number, line)| Line { number, text: label::shortened(line, 120) }).collect()
}
