//! Markdown to HTML, with `$…$` as MathML and each "(3.15)" as a link.

use crate::Table;
use crate::math::Math;
use anyhow::Result;
use comrak::nodes::NodeValue;
use comrak::{Arena, Options};

const PUNCTUATION: [char; 11] = ['.', ',', ':', ';', '?', '、', '。', '，', '：', '；', '）'];

/// `homes` gives the lesson that derives each numbered equation.
pub fn blocks(markdown: &str, math: &Math, homes: &Table) -> Result<String> {
    let mut options = Options::default();
    options.extension.math_dollars = true;
    options.extension.cjk_friendly_emphasis = true;
    options.parse.smart = true;
    let (arena, linked) = (Arena::new(), link_equations(markdown, homes));
    let root = comrak::parse_document(&arena, &linked, &options);
    for node in root.descendants().collect::<Vec<_>>() {
        let html = match &node.data().value {
            NodeValue::Math(formula) => math.inline(&formula.literal)?,
            NodeValue::Link(link) if let Some(symbol) = link.url.strip_prefix("symbol:") => {
                node.children()
                    .collect::<Vec<_>>()
                    .into_iter()
                    .rev()
                    .for_each(|child| node.insert_after(child));
                let close = arena.alloc(NodeValue::Raw("</button>".into()).into());
                node.next_sibling().unwrap_or(node).insert_after(close);
                format!("<button type=\"button\" data-symbol=\"{symbol}\" aria-label=\"{symbol}\">")
            }
            _ => continue,
        };
        node.data_mut().value = NodeValue::Raw(html);
    }
    let mut html = String::new();
    comrak::format_html(root, &options, &mut html)?;
    Ok(keep_punctuation(&html))
}

/// Browsers would let a line begin with the full stop that follows a formula.
fn keep_punctuation(html: &str) -> String {
    let formula = |piece: &str| match piece.split_once("</math>") {
        Some((math, after)) if after.starts_with(PUNCTUATION) => {
            let (marks, rest) = after.split_at(after.len() - after.trim_start_matches(PUNCTUATION).len());
            format!("<span class=\"unbroken\"><math>{math}</math>{marks}</span>{rest}")
        }
        _ => format!("<math>{piece}"),
    };
    rewrite_after(html, "<math>", formula)
}

/// Replaces each `marker` and the text up to the next one with what `rewrite` makes of that text.
fn rewrite_after(text: &str, marker: &str, rewrite: impl Fn(&str) -> String) -> String {
    let mut pieces = text.split(marker);
    pieces.next().map(str::to_owned).into_iter().chain(pieces.map(rewrite)).collect()
}

/// One line, without a paragraph round it.
pub fn line(markdown: &str, math: &Math, homes: &Table) -> Result<String> {
    let html = blocks(markdown, math, homes)?;
    Ok(html.trim_end().trim_start_matches("<p>").trim_end_matches("</p>").to_owned())
}

pub fn is_equation_number(id: &str) -> bool {
    id.split_once('.')
        .is_some_and(|(chapter, number)| [chapter, number].iter().all(|n| n.parse::<u8>().is_ok()))
}

fn link_equations(markdown: &str, homes: &Table) -> String {
    let link = |piece: &str| match piece.split_once(')') {
        Some((id, rest)) if let Some(lesson) = homes.get(id) => {
            format!("[({id})](#/lessons/{lesson}/{id}){rest}")
        }
        _ => format!("({piece}"),
    };
    rewrite_after(markdown, "(", link)
}
